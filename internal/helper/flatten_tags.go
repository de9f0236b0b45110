package helper

import (
	"cmp"
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/rows"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

var flattenTags = &Helper{
	Name:    "flatten_tags",
	Summary: "Returns one row for each tag of each AWS Auto Scaling group.",
	Description: "Use the rows with `aws_autoscaling_group_tag` for a group that is created elsewhere, such as by EKS. " +
		"On a group that `aws_autoscaling_group` manages, that resource causes a perpetual diff: " +
		"use a [`dynamic \"tag\"` block](../guides/errors.md#auto-scaling-group-tags-change-in-every-plan) instead.\n\n" +
		"A group's tags can have any of these forms. `propagate_at_launch` is optional, and values are converted to strings.\n\n" +
		"| Form | Example |\n|---|---|\n" +
		"| A map of values | `{ env = \"prod\" }` |\n" +
		"| A map of objects | `{ env = { value = \"prod\", propagate_at_launch = true } }` |\n" +
		"| A list of objects | `[{ key = \"env\", value = \"prod\", propagate_at_launch = true }]` |\n\n" +
		"| Input | Result |\n|---|---|\n" +
		"| A null tag value | The tag has no row. Use this to remove a default tag from one group. |\n" +
		"| A null `value` with `propagate_at_launch` set | Error |\n" +
		"| Any other attribute in a tag object | Error |\n" +
		"| The same key twice in a list | Error |\n" +
		"| A map with only the keys `key` and `value`, in any letter case, with or without `propagate_at_launch` | " +
		"Error, because it is one tag without its list brackets. The list form can define tags with those names. |\n" +
		"| A tag named `propagate_at_launch` in a map | Error. The list form can define it. |",
	Params: []Param{
		{
			Name: "tags", Type: wire.Dynamic, IsNestedData: true,
			Description: "A map of Auto Scaling group names to their tags, such as `{ web = { env = \"prod\" } }`. " +
				"A group's tags can also be a list of `{ key, value, propagate_at_launch }` objects.",
		},
	},
	Options: []Param{
		newKeyOption("{asg_name}-{tag_key}"),
		{
			Name: "default_tags", Type: wire.Dynamic, IsNestedData: true,
			Description: "Tags to add to every group, including a null group, in the same form as one group's tags. A group's own tag overrides a default tag with the same key.",
		},
		{
			Name: propagateAtLaunchAttribute, Type: wire.Dynamic,
			Description: "The `propagate_at_launch` value of each tag that does not set its own. The default is null, which `aws_autoscaling_group_tag` rejects.",
		},
		enabledOption,
	},
	Row: tagColumns,
	UnknownsDescription: "Tag values and `propagate_at_launch` can be unknown during plan. Group names and tag keys must be known. " +
		"If a group's name is unknown, use `unnest` and build the keys from another name.",
	collectRows:      collectTagRows,
	typeMismatchHint: useUnnestHint,
}

var tagColumns = rows.Columns{
	{Name: "asg_name", Type: wire.String, Description: "The name of the Auto Scaling group."},
	{Name: "tag_key", Type: wire.String, Description: "The tag's key."},
	{Name: "tag_value", Type: wire.String, Description: "The tag's value.", Sensitive: true},
	{Name: propagateAtLaunchAttribute, Type: wire.Bool, Description: "The tag's own setting, or else the `propagate_at_launch` option."},
}

const propagateAtLaunchAttribute = "propagate_at_launch"

func collectTagRows(c *call) (*rows.Collector, error) {
	keyTemplate, err := c.parseTemplateOption("key", tagColumns)
	if err != nil {
		return nil, err
	}
	reader := tagReader{call: c}
	if reader.defaultPropagate, err = readPropagateAtLaunch(c.args[propagateAtLaunchAttribute], c.args[propagateAtLaunchAttribute].ReplaceValue(wire.Null(wire.Bool))); err != nil {
		return nil, err
	}
	defaultTags, defaultsUnknownDependency, err := reader.readTags(c.args["default_tags"])
	if err != nil {
		return nil, err
	}
	defaultTags = slices.DeleteFunc(defaultTags, func(tag groupTag) bool { return tag.value == nil })

	collector := rows.NewCollector(c.EvalContext, tagColumns, rows.NewDuplicateKeyMessage(`with key = "{asg_name}/{tag_key}"`))
	return collector, c.ForEachMapEntry(c.args["tags"], "a map of group names to tags", func(group *input.Value) error {
		tags, unknownDependency, err := reader.readTags(group)
		// The keys depend on unknown default tags only if there is at least one group.
		if cause := cmp.Or(unknownDependency, defaultsUnknownDependency); cause != nil {
			c.MarkKeysUnknown(cause)
		}
		if unknownDependency == nil {
			tags = appendDefaultTags(tags, defaultTags)
		}
		for i := 0; i < len(tags) && err == nil; i++ {
			if tag := tags[i]; tag.value != nil {
				err = collector.AddRow(keyTemplate, []*input.Value{group.Key(), tag.key, tag.value, tag.propagateAtLaunch}, group, tag.source)
			}
		}
		return err
	})
}

// appendDefaultTags appends to tags each of defaultTags whose key tags lacks.
func appendDefaultTags(tags, defaultTags []groupTag) []groupTag {
	if len(defaultTags) == 0 {
		return tags
	}
	hasKey := make(map[string]bool, len(tags))
	for _, tag := range tags {
		hasKey[tag.key.Text()] = true
	}
	for _, tag := range defaultTags {
		if !hasKey[tag.key.Text()] {
			tags = append(tags, tag)
		}
	}
	return tags
}
