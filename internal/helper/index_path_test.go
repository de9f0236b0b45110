package helper_test

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
)

// An indexPath is the sequence of entry indexes that leads to a value within a call's arguments.
type indexPath []int

// findPaths returns the path of every value in the arguments that satisfies predicate.
func (c functionCall) findPaths(predicate func(path indexPath, v, parent cty.Value) bool) (paths []indexPath) {
	var visit func(path indexPath, parent cty.Value)
	visit = func(path indexPath, parent cty.Value) {
		_, values := inprocess.ListEntries(parent)
		for i, v := range values {
			childPath := append(slices.Clone(path), i)
			if predicate(childPath, v, parent) {
				paths = append(paths, childPath)
			}
			visit(childPath, v)
		}
	}
	visit(nil, cty.TupleVal(c.args))
	return paths
}

// rebuildCollection returns a collection of the same kind as v with the given entries. ok is
// false if that kind cannot hold them.
func rebuildCollection(v cty.Value, keys, values []cty.Value) (rebuilt cty.Value, ok bool) {
	collectionType, entries := v.Type(), attributeMap{}
	if isMapOrObject(v) {
		for i, key := range keys {
			entries[key.AsString()] = values[i]
		}
	}
	switch {
	case collectionType.IsTupleType():
		return cty.TupleVal(values), true
	case collectionType.IsObjectType():
		return cty.ObjectVal(entries), true
	case !haveSameType(values):
		return cty.NilVal, false
	case collectionType.IsListType():
		return cty.ListVal(values), true
	case collectionType.IsSetType():
		return cty.SetVal(values), true
	default:
		return cty.MapVal(entries), true
	}
}

func isMapOrObject(v cty.Value) bool { return v.Type().IsObjectType() || v.Type().IsMapType() }

// replaceAtPath returns a copy of c with the value at path replaced.
func (c functionCall) replaceAtPath(path indexPath, replace func(cty.Value) (cty.Value, bool)) (functionCall, bool) {
	var replaceIn func(v cty.Value, path indexPath) (cty.Value, bool)
	replaceIn = func(v cty.Value, path indexPath) (_ cty.Value, ok bool) {
		if len(path) == 0 {
			return replace(v)
		}
		keys, values := inprocess.ListEntries(v)
		if values[path[0]], ok = replaceIn(values[path[0]], path[1:]); !ok {
			return cty.NilVal, false
		}
		return rebuildCollection(v, keys, values)
	}
	args, ok := replaceIn(cty.TupleVal(c.args), path)
	if !ok {
		return c, false
	}
	return functionCall{c.function, args.AsValueSlice()}, true
}

// getKeyAtPath returns the key of the value at path in its map or object, or "".
func (c functionCall) getKeyAtPath(path indexPath) (name string) {
	v := cty.TupleVal(c.args)
	for _, i := range path {
		keys, values := inprocess.ListEntries(v)
		if name = ""; isMapOrObject(v) {
			name = keys[i].AsString()
		}
		v = values[i]
	}
	return name
}
