package tiled

import (
	"cmp"
	"encoding/xml"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"playbench/runtime/formats/foreignmap"
)

// The properties by which we know our own export again.
const (
	ownPrefix = "playbench-"
	// Of the map.
	ownUse    = ownPrefix + "use"
	ownGround = ownPrefix + "ground"
	ownWalls  = ownPrefix + "walls"
	// Of the map or a layer.
	ownID = ownPrefix + "id"
	// Of a layer.
	ownOver  = ownPrefix + "over"
	ownSolid = ownPrefix + "solid"
	// Of the layer and the tileset that stand for cells.
	ownCells = ownPrefix + "cells"
)

// properties are an author's own values, by name.
type properties map[string]string

type property struct {
	Name      string         `xml:"name,attr" json:"name"`
	Value     string         `xml:"value,attr" json:"-"`
	Text      string         `xml:",chardata" json:"-"`
	JSONValue jsontext.Value `xml:"-" json:"value"`
	// Members are those of a property whose type is a class.
	Members properties `xml:"properties,omitempty" json:"-"`
}

type propertyList struct {
	List []property `xml:"property"`
}

func (p properties) on(name string) bool { return p[name] == "true" }

// fill takes the members of a class as properties in their own right, unless one of those has the same name.
func (p *properties) fill(list []property) {
	*p = properties{}
	for _, one := range list {
		var members map[string]jsontext.Value
		if one.JSONValue.Kind() == '{' && json.Unmarshal(one.JSONValue, &members) == nil {
			for name, value := range members {
				(*p)[name] = foreignmap.Plain(value)
			}
		}
		maps.Copy(*p, one.Members)
	}
	for _, one := range list {
		if one.Members == nil && one.JSONValue.Kind() != '{' {
			(*p)[one.Name] = cmp.Or(one.Value, foreignmap.Plain(one.JSONValue), one.Text)
		}
	}
}

// marks leaves out our own properties.
func (p properties) marks() []string {
	return slices.DeleteFunc(foreignmap.Marks(p), func(mark string) bool { return strings.HasPrefix(mark, ownPrefix) })
}

// noteLost notes those that are neither ours nor used.
func (p properties) noteLost(notes *foreignmap.Notes, used func(name, value string) bool) {
	for name, value := range p {
		if !strings.HasPrefix(name, ownPrefix) && (used == nil || !used(name, value)) {
			notes.AddLost("foreign.lost.properties", name)
		}
	}
}

func isTileMark(name, value string) bool {
	return foreignmap.MarkOf(name, value) != "" || value == "false"
}

func (p *properties) UnmarshalXML(in *xml.Decoder, start xml.StartElement) error {
	var read propertyList
	err := in.DecodeElement(&read, &start)
	p.fill(read.List)
	return err
}

func (p properties) MarshalXML(out *xml.Encoder, start xml.StartElement) error {
	var written propertyList
	for _, name := range slices.Sorted(maps.Keys(p)) {
		written.List = append(written.List, property{Name: name, Value: p[name]})
	}
	return out.EncodeElement(written, start)
}

// UnmarshalJSONFrom takes a list, or the object that Tiled wrote before 1.2.
func (p *properties) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	var list []property
	var old map[string]jsontext.Value
	var into any = &list
	if in.PeekKind() == '{' {
		into = &old
	}
	err := json.UnmarshalDecode(in, into)
	for name, value := range old {
		list = append(list, property{Name: name, JSONValue: value})
	}
	p.fill(list)
	return err
}
