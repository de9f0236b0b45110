package input

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// String returns the path of v, such as input["app1"].networks[0]. An element
// of a set is identified by its index, because its value may be sensitive.
func (v *Value) String() string {
	switch {
	case v.parent == nil:
		return v.name
	case v.link == linkConverted || v.link == linkPropagated:
		return v.parent.String()
	case v.link == linkKey:
		return "the key of " + v.parent.String()
	case v.link == linkFunctionResult:
		return v.name + "(" + v.parent.String() + ")"
	case v.link == linkAttribute && isIdentifier(v.name):
		return v.parent.String() + "." + v.name
	case v.parent.Kind().IsMapOrObject():
		return v.parent.String() + "[" + strconv.Quote(v.name) + "]"
	default:
		return v.parent.String() + "[" + strconv.Itoa(int(v.index)) + "]"
	}
}

// ArgumentName returns the name of the function argument or block attribute that contains v.
func (v *Value) ArgumentName() string {
	for v.parent != nil {
		v = v.parent
	}
	return v.name
}

// A PathStep selects an attribute of an object or an element of a map by Name, or
// an element of a list or tuple by Index.
type PathStep struct {
	// ContainerKind is the kind of the value that the step selects from.
	ContainerKind wire.Kind
	Name          string
	Index         int
}

// PathSteps returns the steps from the argument that contains v to v. They end
// early at a set, whose elements have no address but their possibly sensitive
// values, and at a value that is derived from the configuration and not written in it.
func (v *Value) PathSteps() (steps []PathStep) {
	for ; v.parent != nil; v = v.parent {
		if containerKind := v.parent.Kind(); (v.link == linkEntry || v.link == linkAttribute) && containerKind != wire.KindSet {
			steps = append(steps, PathStep{containerKind, v.name, int(v.index)})
		} else if v.link != linkConverted {
			steps = nil
		}
	}
	slices.Reverse(steps)
	return steps
}

func isIdentifier(name string) bool {
	return name != "" && !unicode.IsDigit(rune(name[0])) && !strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-'
	})
}

// HasSamePath reports whether v and other, which one pattern step produced, have the
// same path. A function result is allocated on each evaluation, so paths inside
// it are compared by index, not by pointer.
func (v *Value) HasSamePath(other *Value) bool {
	for ; v != other; v, other = v.parent, other.parent {
		if v.parent == nil || other.parent == nil || v.link != other.link || v.index != other.index || v.name != other.name {
			return false
		}
		if v.link == linkFunctionResult {
			break
		}
	}
	return true
}

// IsRepeatOf reports whether v and other, two distinct entries, are equal
// primitives in the same list.
func (v *Value) IsRepeatOf(other *Value) bool {
	for v.link == linkConverted && other.link == linkConverted {
		v, other = v.parent, other.parent
	}
	if !v.parent.Kind().IsSequence() || !v.parent.HasSamePath(other.parent) {
		return false
	}
	isPresentPrimitive := func(v *Value) bool { return v.Kind().IsPrimitive() && v.IsPresent() }
	return isPresentPrimitive(v) && (v.IsIdenticalTo(other.Value) || isPresentPrimitive(other) && v.Text() == other.Text())
}
