package layout

import (
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/declaration"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/expr"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/rows"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/subnet"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// The options that the function, the data source and the resource declare alike.
var (
	ZoneKeyOption = declaration.Param{
		Name: "zone_key", Type: wire.String, Default: "{name}/{zone}",
		Description: "The template for the key of a subnet that has a zone. It can use `name` and `zone`, and any other row attribute that `key` can. Changing it changes those keys, but no CIDR block.",
	}
	CloudOption = declaration.Param{
		Name: "cloud", Type: wire.String,
		Description: "`\"aws\"`, `\"azure\"` or `\"gcp\"`. Sets how many addresses the cloud reserves in each subnet, for `min_hosts` and `usable_hosts`. " +
			"An enabled subnet of a size that this cloud does not allow is an error.",
	}
	IgnoredAttributesOption = declaration.Param{
		Name: "ignored_attributes", Type: wire.ListOf(wire.String),
		Description: "The names of your own attributes in the entries of `subnets`, such as `[\"service_endpoints\"]`. " +
			"They are not copied to the result. An entry with any other unrecognized attribute is an error, and so is listing a built-in attribute here.",
	}
)

// Options is the decoded key, zone_key, cloud and ignored_attributes options.
type Options struct {
	// Cloud is nil if CloudValue is null or unknown.
	Cloud      *subnet.Cloud
	CloudValue *input.Value

	keyTemplate, zoneKeyTemplate *expr.Template
	ignored                      ignoredAttributes
}

// DecodeOptions decodes the options in args. The key templates may use keyColumns.
func DecodeOptions(evalContext *input.EvalContext, args declaration.Arguments, keyColumns rows.Columns) (options *Options, err error) {
	options = &Options{CloudValue: args[CloudOption.Name]}
	if options.keyTemplate, err = declaration.ParseKeyTemplate(evalContext, args["key"], keyColumns); err != nil {
		return nil, err
	}
	if options.zoneKeyTemplate, err = declaration.ParseKeyTemplate(evalContext, args[ZoneKeyOption.Name], keyColumns); err != nil {
		return nil, err
	}
	if options.Cloud, err = DecodeCloud(options.CloudValue); err != nil {
		return nil, err
	}
	options.ignored, err = decodeIgnoredAttributes(args[IgnoredAttributesOption.Name])
	return options, err
}

// DecodeCloud returns the cloud that option names, or nil if option is null or unknown.
func DecodeCloud(option *input.Value) (*subnet.Cloud, error) {
	if !option.IsPresent() {
		return nil, nil
	}
	names := make([]string, len(subnet.Clouds))
	for i, cloud := range subnet.Clouds {
		names[i] = cloud.Name
	}
	name, err := option.AsChoice(names...)
	if err != nil {
		return nil, err
	}
	return &subnet.Clouds[slices.Index(names, name)], nil
}

// SelectKeyTemplate returns the template for a row. zone is nil for an entry without zones.
func (o *Options) SelectKeyTemplate(zone *input.Value) *expr.Template {
	if zone == nil {
		return o.keyTemplate
	}
	return o.zoneKeyTemplate
}
