package manual

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"playbench/assets/examples"
	"playbench/docs"
	"playbench/runtime/content"
	"playbench/runtime/locale"
	"playbench/widgets/markdown"
)

var repository = os.DirFS("../../..")

func parsed(t *testing.T, file string) []markdown.Block {
	t.Helper()
	source, err := fs.ReadFile(repository, file)
	if err != nil {
		t.Fatal(err)
	}
	return markdown.Parse(source)
}

func matching(patterns ...string) (files []string) {
	for _, pattern := range patterns {
		found, _ := fs.Glob(repository, pattern)
		files = append(files, found...)
	}
	return files
}

func spansIn(blocks []markdown.Block) (spans markdown.Spans) {
	for _, block := range blocks {
		spans = append(spans, slices.Concat(block.Texts()...)...)
	}
	return spans
}

// targetsIn lists where the links and the pictures of a file lead, from the top of the repository.
func targetsIn(t *testing.T, file string) (targets []string) {
	blocks := parsed(t, file)
	var written []string
	for _, block := range blocks {
		written = append(written, block.Source)
	}
	for _, span := range spansIn(blocks) {
		written = append(written, span.Link)
	}
	for _, link := range written {
		if strings.HasPrefix(link, "#") {
			targets = append(targets, file+link)
		} else if link != "" && onTheWeb(link) == nil {
			targets = append(targets, path.Join(path.Dir(file), link))
		}
	}
	return targets
}

func mustOpen(t *testing.T, language locale.Language) *book {
	t.Helper()
	b, err := openBook(docs.Files, language, false)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestEveryLinkLeadsSomewhereAndEveryPictureIsUsed(t *testing.T) {
	unused := matching("docs/pictures/*")
	for _, file := range matching("*.md", "docs/*.md", "docs/*/*.md") {
		for _, target := range targetsIn(t, file) {
			name, anchor, _ := strings.Cut(target, "#")
			isNamed := func(b markdown.Block) bool { return b.Kind == markdown.Heading && b.Anchor() == anchor }
			if _, err := fs.Stat(repository, name); err != nil || anchor != "" && !slices.ContainsFunc(parsed(t, name), isNamed) {
				t.Errorf("%s leads to %s, which is not there", file, target)
			}
			unused = slices.DeleteFunc(unused, func(picture string) bool { return picture == name })
		}
	}
	if len(unused) > 0 {
		t.Errorf("no page shows %v", unused)
	}
}

func TestEveryPageIsInBothContentsAndInTheReadme(t *testing.T) {
	forDevelopers, inReadme := []string{"contributing.md", "performance.md"}, targetsIn(t, "README.md")
	for _, language := range locale.Languages() {
		b := mustOpen(t, language)
		for _, file := range matching("docs/*.md") {
			name := path.Base(file)
			if _, listed := b.find(Contents, name); listed == slices.Contains(forDevelopers, name) {
				t.Errorf("%s is in the contents in %s: %v", name, language, listed)
			}
			if name != Contents && !slices.Contains(inReadme, file) {
				t.Errorf("the README leaves out %s", name)
			}
		}
	}
}

func TestATranslationHasTheHeadingsAndTablesOfItsOriginal(t *testing.T) {
	outline := func(file string) (shape []int) {
		for _, block := range parsed(t, file) {
			if block.Kind == markdown.Heading || block.Kind == markdown.Table {
				shape = append(shape, len(block.Rows)-block.Level)
			}
		}
		return shape
	}
	for _, file := range matching("docs/ko/*.md") {
		if got, want := outline(file), outline("docs/"+path.Base(file)); !slices.Equal(got, want) {
			t.Errorf("%s has %v, and its original %v (below 0: a heading's level; above: a table's rows)", file, got, want)
		}
	}
	korean := mustOpen(t, locale.Korean)
	for _, name := range studentPages {
		if at, _ := korean.find(Contents, name); !korean.translated(at.page) {
			t.Errorf("a student has no %s in Korean", name)
		}
	}
}

// wordsOfTheWindow returns a test for a label of the catalogue, with any arguments filled in, or the name of a sample robot.
func wordsOfTheWindow(language locale.Language) func(label string) bool {
	tr, argument := locale.New(language), regexp.MustCompile(`\{\{[^}]*\}\}`)
	plain, addition := map[string]bool{}, regexp.MustCompile(`(: \{\{| \().*`) // such as a count in brackets
	var templates []*regexp.Regexp
	for _, entry := range locale.Entries(language) {
		entry = strings.TrimSuffix(entry, "…")
		parts := argument.Split(entry, -1)
		plain[entry], plain[addition.ReplaceAllString(entry, "")] = true, true
		if len(parts) == 2 && len(entry) < 40 && len(strings.Trim(parts[0]+parts[1], " .:()“”")) > 2 {
			before, after := regexp.QuoteMeta(parts[0]), regexp.QuoteMeta(parts[1])
			templates = append(templates, regexp.MustCompile("^"+before+"(.+)"+after+"$"))
		}
	}
	starter, _ := content.Example(examples.Starter)
	for _, robot := range starter.Robots {
		plain[tr.Text(robot.Name)] = true
	}
	return func(label string) bool {
		return plain[label] || slices.ContainsFunc(templates, func(template *regexp.Regexp) bool {
			found := template.FindStringSubmatch(label)
			return found != nil && (plain[found[1]] || plain[strings.ToUpper(found[1][:1])+found[1][1:]])
		})
	}
}

func TestEveryBoldLabelIsWhatTheWindowSays(t *testing.T) {
	for _, language := range locale.Languages() {
		b, says := mustOpen(t, language), wordsOfTheWindow(language)
		for _, p := range b.pages {
			for _, span := range spansIn(p.blocks) {
				if !span.Code && strings.Contains(span.Text, "**") {
					t.Errorf("%s: the stars in %q make nothing bold", p.file, span.Text)
				}
				for label := range strings.SplitSeq(span.Text, " › ") {
					if span.Bold && b.translated(p) && !says(strings.TrimPrefix(label, "+ ")) {
						t.Errorf("%s: nothing in the window says %q", p.file, label)
					}
				}
			}
		}
	}
}
