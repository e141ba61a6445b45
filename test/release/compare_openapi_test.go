package release_test

import (
	"encoding/json"
	"fmt"
	"path"
	"reflect"
	"slices"
)

// openAPI is the part of an OpenAPI document on which a caller depends. The names of schemas are not in it.
type openAPI struct {
	Paths      map[string]map[string]operation
	Components struct{ Schemas map[string]*schema }
}

type operation struct {
	OperationID string
	Parameters  []parameter
	RequestBody payload
	Responses   map[string]payload
}

type parameter struct {
	In, Name string
	Required bool
	Schema   *schema
}

type payload struct {
	Required bool
	Content  map[string]struct{ Schema *schema }
}

type schema struct {
	Ref             string `json:"$ref"`
	Type            typeList
	Format, Pattern string
	Default         any
	Enum            []any
	Required        []string
	Properties      map[string]*schema
	Items           *schema

	Minimum, MinLength, MinItems *float64
	Maximum, MaxLength, MaxItems *float64
}

// typeList is written as one name or as several.
type typeList []string

func (l *typeList) UnmarshalJSON(text []byte) error {
	if text[0] == '"' {
		text = fmt.Appendf(nil, "[%s]", text)
	}
	return json.Unmarshal(text, (*[]string)(l))
}

// A request may come to allow more than it did, and a response may come to promise more.
type direction int

const (
	request direction = iota
	response
)

type openAPIComparison struct {
	released, present openAPI
	// seen ends the walk of a schema that holds itself, and reports a shared one once.
	seen map[schemaPair]bool
	lost []string
}

type schemaPair struct {
	was, is   *schema
	direction direction
}

// losses lists what a caller of the released API would miss in the present one.
func (o openAPI) losses(present openAPI) []string {
	c := &openAPIComparison{released: o, present: present, seen: map[schemaPair]bool{}}
	for route, operations := range o.Paths {
		for method, was := range operations {
			is, found := present.Paths[route][method]
			if c.check(found, "%s %s is gone", method, route) {
				c.operation(method+" "+route, was, is)
			}
		}
	}
	slices.Sort(c.lost)
	return c.lost
}

func (c *openAPIComparison) check(holds bool, format string, args ...any) bool {
	if !holds {
		c.lost = append(c.lost, fmt.Sprintf(format, args...))
	}
	return holds
}

func (c *openAPIComparison) operation(place string, was, is operation) {
	c.check(was.OperationID == is.OperationID, "%s has another operationId", place)
	for _, old := range was.Parameters {
		now, found := is.parameter(old)
		if c.check(found, "%s: %s is gone", place, old.Name) {
			c.schema(place+": "+old.Name, old.Schema, now.Schema, request)
		}
	}
	for _, now := range is.Parameters {
		old, _ := was.parameter(now)
		c.check(old.Required || !now.Required, "%s: %s is now required", place, now.Name)
	}
	c.check(was.RequestBody.Required || !is.RequestBody.Required, "%s: a body is now required", place)
	c.payload(place+": request", was.RequestBody, is.RequestBody, request)
	for status, old := range was.Responses {
		now, found := is.Responses[status]
		if c.check(found, "%s: %s is gone", place, status) {
			c.payload(place+": "+status, old, now, response)
		}
	}
}

func (o operation) parameter(like parameter) (parameter, bool) {
	for _, p := range o.Parameters {
		if p.In == like.In && p.Name == like.Name {
			return p, true
		}
	}
	return parameter{}, false
}

func (c *openAPIComparison) payload(place string, was, is payload, d direction) {
	for mediaType, old := range was.Content {
		c.schema(place, old.Schema, is.Content[mediaType].Schema, d)
	}
}

func (o openAPI) resolve(s *schema) *schema {
	if s == nil || s.Ref == "" {
		return s
	}
	return o.Components.Schemas[path.Base(s.Ref)]
}

func (c *openAPIComparison) schema(place string, was, is *schema, d direction) {
	was, is = c.released.resolve(was), c.present.resolve(is)
	pair := schemaPair{was, is, d}
	if was == nil || c.seen[pair] || !c.check(is != nil, "%s is gone", place) {
		return
	}
	c.seen[pair] = true

	if d == request {
		c.requestSchema(place, was, is)
	} else {
		c.responseSchema(place, was, is)
	}
	for _, value := range was.Enum {
		c.check(is.Enum == nil || slices.Contains(is.Enum, value), "%s lost the value %v", place, value)
	}
	for name, property := range was.Properties {
		c.schema(place+"."+name, property, is.Properties[name], d)
	}
	c.schema(place+"[]", was.Items, is.Items, d)
}

func (c *openAPIComparison) requestSchema(place string, was, is *schema) {
	sameFormat := is.Format == "" || is.Format == was.Format
	c.check(is.Type.allows(was.Type) && sameFormat, "%s has another type or format", place)
	c.check(was.Default == nil || reflect.DeepEqual(was.Default, is.Default), "%s has another default", place)
	for _, name := range missing(is.Required, was.Required) {
		c.check(false, "%s.%s is now required", place, name)
	}
	raised := func(old, now *float64) bool { return now != nil && (old == nil || *now > *old) }
	lowered := func(old, now *float64) bool { return now != nil && (old == nil || *now < *old) }
	narrowed := raised(was.Minimum, is.Minimum) || raised(was.MinLength, is.MinLength) || raised(was.MinItems, is.MinItems) ||
		lowered(was.Maximum, is.Maximum) || lowered(was.MaxLength, is.MaxLength) || lowered(was.MaxItems, is.MaxItems) ||
		is.Pattern != "" && is.Pattern != was.Pattern || is.Enum != nil && was.Enum == nil
	c.check(!narrowed, "%s takes less than it did", place)
}

func (c *openAPIComparison) responseSchema(place string, was, is *schema) {
	sameFormat := was.Format == "" || is.Format == was.Format
	c.check(was.Type.allows(is.Type) && sameFormat, "%s has another type or format", place)
	for _, name := range missing(was.Required, is.Required) {
		c.check(false, "%s.%s may now be left out", place, name)
	}
}

// allows reports whether every value of the other types is of one of these. An empty list is any type.
func (l typeList) allows(other typeList) bool {
	return len(l) == 0 || len(other) > 0 && len(missing(other, l)) == 0
}
