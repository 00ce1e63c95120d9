package manual

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"playbench/widgets/markdown"
)

const (
	mostResults = 20
	// An excerpt has so many letters before its first match, and so many in all.
	excerptLead, excerptLength = 60, 180
)

// result is a heading under which all the words of a search are found.
type result struct {
	place
	excerpt string
	score   int
}

// query is the words of a search, in lower case. Each may be part of a longer word, as before a Korean particle.
type query struct {
	words []string
	// pattern matches any of them. It is nil if there are none.
	pattern *regexp.Regexp
}

func parseQuery(typed string) query {
	q := query{words: strings.Fields(strings.ToLower(typed))}
	if len(q.words) > 0 {
		q.pattern = regexp.MustCompile("(?i)" + strings.ReplaceAll(regexp.QuoteMeta(strings.Join(q.words, " ")), " ", "|"))
	}
	return q
}

// count is how many of the words a text has.
func (q query) count(text string) (found int) {
	text = strings.ToLower(text)
	for _, word := range q.words {
		if strings.Contains(text, word) {
			found++
		}
	}
	return found
}

// search lists the best results first: those with the words in their heading, and then those with them in one passage.
func (b *book) search(q query) (results []result) {
	for _, p := range b.pages {
		starts := append(headings(p.blocks), len(p.blocks))
		for i, start := range starts[:len(starts)-1] {
			heading, passages := p.blocks[start].Words.String(), passagesOf(p.blocks[start+1:starts[i+1]])
			body := strings.Join(passages, " ")
			own := heading + " " + body
			if start == 0 {
				heading += " " + p.title
			}
			if p.name == Contents || q.count(heading+" "+body) == 0 || q.count(p.title+" "+own) < len(q.words) {
				continue
			}
			best := slices.MaxFunc(append(passages, ""), func(a, b string) int { return cmp.Compare(q.count(a), q.count(b)) })
			score := 20*q.count(heading) + 10*q.count(best) + 5*q.count(p.title) + min(strings.Count(body, q.words[0]), 5)
			results = append(results, result{place{p, start}, q.excerpt(best), score})
		}
	}
	slices.SortStableFunc(results, func(a, b result) int { return cmp.Compare(b.score, a.score) })
	return results[:min(len(results), mostResults)]
}

// passagesOf lists each paragraph, and each row of a table.
func passagesOf(blocks []markdown.Block) (passages []string) {
	for _, block := range blocks {
		if block.Kind == markdown.Paragraph || block.Kind == markdown.Code {
			passages = append(passages, strings.Join(strings.Fields(block.Words.String()), " "))
		}
		for _, row := range block.Rows {
			cells := make([]string, len(row))
			for i, cell := range row {
				cells[i] = cell.String()
			}
			passages = append(passages, strings.Join(cells, " · "))
		}
	}
	return passages
}

// excerpt cuts a passage to the whole words round its first match.
func (q query) excerpt(passage string) string {
	if first := q.pattern.FindStringIndex(passage); first != nil {
		if before := []rune(passage[:first[0]]); len(before) > excerptLead {
			_, lead, _ := strings.Cut(string(before[len(before)-excerptLead:]), " ")
			passage = "…" + lead + passage[first[0]:]
		}
	}
	if letters := []rune(passage); len(letters) > excerptLength {
		passage = string(letters[:excerptLength])
		passage = passage[:strings.LastIndex(passage, " ")+1] + "…"
	}
	return passage
}

// blocks shows a result as a link from the top folder, over its excerpt.
func (r result) blocks() []markdown.Block {
	heading, title := r.page.blocks[r.block], r.page.title
	if r.block > 0 {
		title += " › " + heading.Words.String()
	}
	return []markdown.Block{
		{Kind: markdown.Heading, Level: 3, Words: markdown.Spans{{Text: title, Link: r.page.file + "#" + heading.Anchor()}}},
		{Words: markdown.Spans{{Text: r.excerpt}}},
	}
}
