package input

import (
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// OmitAttributes returns v without the attributes at the given paths. Every step of a
// path except the last must lead to a value that satisfies IsMap.
func (v *Value) OmitAttributes(paths ...[]string) *Value {
	entries := v.Attributes()
	names, values := make([]string, 0, len(entries)), make([]wire.Value, 0, len(entries))
	isMap := v.Kind() == wire.KindMap
	for i := range entries {
		entry := &entries[i]
		var subpaths [][]string
		for _, path := range paths {
			if path[0] == entry.name {
				subpaths = append(subpaths, path[1:])
			}
		}
		if slices.ContainsFunc(subpaths, func(path []string) bool { return len(path) == 0 }) {
			continue
		}
		remaining := entry.Value
		if subpaths != nil {
			remaining = entry.OmitAttributes(subpaths...).Value
		}
		// A map's elements have one type, so changing the type of one makes it an object.
		isMap = isMap && remaining.Type == entry.Type
		names, values = append(names, entry.name), append(values, remaining)
	}
	if isMap {
		return v.ReplaceValue(wire.NewMap(v.Type.ElementType(), names, values))
	}
	return v.ReplaceValue(wire.NewObject(names, values))
}
