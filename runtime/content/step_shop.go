package content

// ShopStep opens a shop, and waits until the hero leaves it.
type ShopStep struct {
	Shop ID[Shop] `json:"shop"`
	Extra
}

func (s *ShopStep) perform(g StepRunner) { g.OpenShop(s.Shop) }

func (s *ShopStep) summary() StepSummary {
	return StepSummary{Waits: WaitsForShop, NeedsMap: true, shop: s.Shop}
}

func (*ShopStep) line(w stepWords) StepLine { return w.line("shop", "story.step.shop") }
