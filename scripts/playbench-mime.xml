<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-playbench+json">
    <comment>Playbench project</comment>
    <comment xml:lang="ko">Playbench 프로젝트</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.playbench.json" weight="60"/>
    <glob pattern="*.playbench"/>
  </mime-type>
</mime-info>
