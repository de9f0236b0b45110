package helper

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/expr"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/rows"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

var nicASGPairs = &Helper{
	Name:    "nic_asg_pairs",
	Summary: "Returns one row for each association of an Azure network interface (NIC) with an application security group (ASG).",
	Description: "VMs and NICs can be maps, whose keys are their names, or lists of objects with a `name`. " +
		"A NIC's `asg_ids` is a list of IDs, or a map of names to IDs. Other attributes are ignored.\n\n" +
		"| Input | Result |\n|---|---|\n" +
		"| A null ID | No row |\n" +
		"| A VM without `networks`, or a NIC without `asg_ids` | No rows for it |\n" +
		"| No VM has `networks`, or no NIC has `asg_ids` | Error, because the attribute's name is probably wrong. A null or empty attribute counts as present. |\n" +
		"| Two VMs with the same name, or two NICs with the same `nic_key` | Error |\n" +
		"| A VM that has `asg_ids` but no NIC | Error |\n" +
		"| A NIC with one ID under two names, or with two IDs that differ only in letter case | Error, because Azure treats them as one group |",
	Params: []Param{
		{
			Name: "virtual_machines", Type: wire.Dynamic, IsNestedData: true,
			Description: "A map or list of virtual machines (VMs). Each VM has its NICs in `networks`, and each NIC has the IDs of its application security groups in `asg_ids`.",
		},
	},
	Options: []Param{
		{Name: "nics_attribute", Type: wire.String, Default: "networks", Description: "The attribute of a VM that contains its NICs. " + describeOptionalSuffixes("VM")},
		{Name: "asgs_attribute", Type: wire.String, Default: "asg_ids", Description: "The attribute of a NIC that contains its application security groups. " + describeOptionalSuffixes("NIC")},
		{Name: "vm_name_attribute", Type: wire.String, Default: "name", Description: "The attribute that contains a VM's name, if the VMs are a list."},
		{Name: "nic_name_attribute", Type: wire.String, Default: "name", Description: "The attribute that contains a NIC's name, if the NICs are a list."},
		{
			Name: "ids_by_name", Type: wire.Dynamic, IsNestedData: true,
			Description: "A map of group names to IDs, or to objects with an `id`, such as a resource with `for_each`. If it is set, each NIC lists names instead of IDs. " +
				"A name that is not in the map is an error, and so is a null ID.",
		},
		{
			Name: "nic_key", Type: wire.String, Default: "{vm_name}-{nic_name}",
			Description: "The template for each row's `nic_key`, which can use `vm_name` and `nic_name`. Make it match the `for_each` keys of your NIC resource.",
		},
		newKeyOption("{nic_key}|{asg_key}"),
		enabledOption,
	},
	Row: pairColumns,
	UnknownsDescription: "If the groups are created in the same apply, their IDs are unknown during plan and cannot be part of a key. " +
		"List their names instead, and pass the resource as `ids_by_name`. Or make `asg_ids` a map of names to IDs. " +
		"The keys then use the names, so the IDs, or all of `ids_by_name`, can be unknown.",
	collectRows:      collectPairRows,
	typeMismatchHint: useUnnestHint,
}

var pairColumns = rows.Columns{
	{Name: "vm_name", Type: wire.String, Description: "The VM's name."},
	{Name: "nic_name", Type: wire.String, Description: "The NIC's name."},
	{Name: "nic_key", Type: wire.String, Description: "The key of the NIC's instance in your NIC resource."},
	{Name: "asg_key", Type: wire.String, Description: "The map key if `asg_ids` is a map. Otherwise the list element: an ID, or a name in `ids_by_name`."},
	{Name: "asg_id", Type: wire.String, Description: "The ID of the application security group."},
}

// A pairBuilder holds the options and the state of one call to nic_asg_pairs.
type pairBuilder struct {
	*input.EvalContext
	nicKeyTemplate, keyTemplate *expr.Template
	// vmNames and nicKeys only check uniqueness. pairs has the result.
	vmNames, nicKeys, pairs           *rows.Collector
	nicsAttribute, asgsAttribute      *input.AttributeOption
	vmNameAttribute, nicNameAttribute *input.AttributeOption
	idsByName                         *input.Value
}

func collectPairRows(c *call) (*rows.Collector, error) {
	b := pairBuilder{
		EvalContext: c.EvalContext, idsByName: c.args["ids_by_name"],
		vmNames: rows.NewCollector(c.EvalContext, nil, rows.DuplicateKeyMessage{Subject: "VMs have the name", Hint: "Rename the newer VM."}),
		nicKeys: rows.NewCollector(c.EvalContext, nil, rows.DuplicateKeyMessage{Subject: "NICs have the nic_key", Hint: rows.FormatDuplicateKeyHint(`with nic_key = "{vm_name}/{nic_name}"`)}),
		pairs:   rows.NewCollector(c.EvalContext, pairColumns, rows.NewDuplicateKeyMessage(`with key = "{nic_key}/{asg_key}"`)),
	}
	if err := b.readOptions(c); err != nil {
		return nil, err
	}
	if err := b.forEachNamedObject(c.args["virtual_machines"], "VM", b.vmNameAttribute, b.addVM); err != nil {
		return nil, err
	}
	if err := b.nicsAttribute.CheckAttributeFound(c.EvalContext); err != nil {
		return nil, err
	}
	return b.pairs, b.asgsAttribute.CheckAttributeFound(c.EvalContext)
}

func (b *pairBuilder) readOptions(c *call) error {
	var vmAccess, nicAccess input.AccessTree
	var errs [7]error
	b.nicKeyTemplate, errs[0] = c.parseTemplateOption("nic_key", pairColumns[:2])
	b.keyTemplate, errs[1] = c.parseTemplateOption("key", pairColumns)
	b.nicsAttribute, errs[2] = c.ReadCollectionOption(c.args["nics_attribute"], "nics_attribute", "VM", &vmAccess)
	b.asgsAttribute, errs[3] = c.ReadCollectionOption(c.args["asgs_attribute"], "asgs_attribute", "NIC", &nicAccess)
	b.vmNameAttribute, errs[4] = c.ReadNameOption(c.args["vm_name_attribute"], "vm_name_attribute", "VM", &vmAccess)
	b.nicNameAttribute, errs[5] = c.ReadNameOption(c.args["nic_name_attribute"], "nic_name_attribute", "NIC", &nicAccess)
	if b.idsByName.IsPresent() && !b.idsByName.IsMap() {
		errs[6] = b.idsByName.NewTypeError("a map of names to IDs, or to objects with an id")
	}
	return cmp.Or(errs[:]...)
}

// forEachNamedObject calls visit with each VM or NIC in a map or list, and with its name.
func (b *pairBuilder) forEachNamedObject(collection *input.Value, objectNoun string, nameAttribute *input.AttributeOption, visit func(object, name *input.Value) error) error {
	if collection.HasContent() && collection.Kind().IsPrimitive() {
		return collection.NewTypeError("a map or a list of " + objectNoun + "s")
	}
	return b.ForEachEntry(collection, func(object *input.Value) error {
		if ok, err := b.EnterMap(object, "a "+objectNoun+" object"); !ok {
			return err
		}
		name, err := nameAttribute.GetEntryName(b.EvalContext, object)
		switch {
		case err != nil:
			return err
		case name.IsEmptyString() && !name.IsMapKey():
			return name.Errorf("%s is empty, but a %s in a list requires a name.", name, objectNoun)
		}
		return visit(object, name)
	})
}

func (b *pairBuilder) addVM(vm, name *input.Value) error {
	if name.IsKnown() && !name.IsMapKey() {
		if err := b.vmNames.ReserveKey(name.Text(), vm); err != nil {
			return err
		}
	}
	nics, err := b.nicsAttribute.GetAttribute(b.EvalContext, vm)
	if err != nil {
		return err
	}
	if nics != nil && (!nics.IsKnown() || nics.HasContent()) {
		err = b.forEachNamedObject(nics, "NIC", b.nicNameAttribute, func(nic, nicName *input.Value) error { return b.addNIC(name, nic, nicName) })
		if err != nil || !nics.IsKnown() || nics.HasNonNullEntry() {
			return err
		}
	}
	if misplacedGroups := vm.LookupAttribute(b.asgsAttribute.Name); misplacedGroups != nil && misplacedGroups.HasNonNullEntry() {
		return misplacedGroups.TypeErrorf("%s has %q but no NIC. Application security groups are associated with a NIC, not a VM.\nMove them into a NIC in %q.", vm, b.asgsAttribute.Name, b.nicsAttribute.Name)
	}
	return nil
}

func (b *pairBuilder) addNIC(vmName, nic, nicName *input.Value) error {
	nicKey, err := b.reserveNICKey(vmName, nic, nicName)
	if err != nil {
		return err
	}
	groups, err := b.asgsAttribute.GetAttribute(b.EvalContext, nic)
	if groups == nil {
		return err
	}
	groupsByFoldedID := map[string]*input.Value{}
	return b.ForEachEntry(groups, func(group *input.Value) error {
		if group.IsNull() {
			return nil
		}
		asgKey, err := group.AsString()
		if err != nil {
			return err
		}
		id, err := b.resolveID(asgKey)
		if err != nil {
			return err
		}
		if id.IsKnown() {
			foldedID := strings.ToLower(id.Text())
			if previous := groupsByFoldedID[foldedID]; previous == nil {
				groupsByFoldedID[foldedID] = group
			} else if !previous.IsRepeatOf(group) {
				return group.Errorf("%s and %s have the same ID, ignoring letter case, so Azure treats them as one group.\nCorrect the wrong ID or, if they are the same group, remove the newer entry.", previous, group)
			}
		}
		if groups.Kind().IsMapOrObject() {
			asgKey = group.Key()
		}
		return b.pairs.AddRow(b.keyTemplate, []*input.Value{vmName, nicName, nicKey, asgKey, id}, group)
	})
}

// reserveNICKey returns the nic_key of nic, or an error if another NIC has the same one.
func (b *pairBuilder) reserveNICKey(vmName, nic, nicName *input.Value) (*input.Value, error) {
	key, unknownDependency, err := b.nicKeyTemplate.RenderKey([]*input.Value{vmName, nicName})
	if err != nil {
		return nil, err
	}
	if unknownDependency != nil {
		// The keys depend on this only if the key template uses nic_key.
		return unknownDependency.ReplaceValue(wire.UnknownNotNull(wire.String)), nil
	}
	return nic.ReplaceValue(wire.NewString(key)), b.nicKeys.ReserveKey(key, nic)
}

// resolveID returns the ID for an entry of asg_ids: the entry itself or, if
// ids_by_name is set, the ID that it names.
func (b *pairBuilder) resolveID(reference *input.Value) (*input.Value, error) {
	switch {
	case b.idsByName.IsNull():
		return reference, nil
	case !b.idsByName.IsKnown():
		return b.idsByName.ReplaceValue(wire.UnknownNotNull(wire.String)), nil
	case !reference.IsKnown():
		return reference.ReplaceValue(wire.UnknownNotNull(wire.String)), nil
	}
	id := b.idsByName.LookupEntry(reference.Text())
	if id == nil {
		hint := "Correct it, or add that group."
		if similarEntry, difference := b.idsByName.IndexKeySpellings().FindSimilar(reference.Text(), true); similarEntry != nil {
			hint = fmt.Sprintf("It differs from %q only by %s.", similarEntry.Name(), difference)
		}
		return nil, reference.Errorf("The value of %s is not a name in %s.\n%s", reference, b.idsByName, hint)
	}
	if id.IsPresent() && id.Kind().IsMapOrObject() {
		var err error
		idField := input.Field{Name: "id", MissingAttributeHint: "Each entry must be an ID, or an object with an id."}
		if id, err = idField.GetAttribute(b.EvalContext, id); err != nil {
			return nil, err
		}
	}
	if !id.IsKnown() && id.Kind().IsContainer() {
		id = id.PropagateNullOrUnknown(wire.String)
	}
	return id.AsString()
}
