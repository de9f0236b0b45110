package helper

import (
	"context"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/declaration"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/decode"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

var strictConvert = &Helper{
	Name:    "strict_convert",
	Summary: "Converts a value to a type constraint, and rejects any attribute that the type does not declare.",
	Description: "A variable with an object type silently drops an undeclared attribute, so a typo in an optional attribute's name has no error. " +
		"Declare the variable with `type = any` and pass it to this function instead.",
	Params: []Param{
		{Name: "value", Type: wire.Dynamic, Description: "The value to convert, such as a module's variable with `type = any`."},
		typeParam,
	},
	ReturnDescription: "A value of `type`, with its defaults applied. An unknown part of `value` stays unknown, and the other parts stay known. " +
		"If any part of `value` is sensitive, the whole result is sensitive.",
	computeValue: func(ctx context.Context, args declaration.Arguments) (wire.Value, error) {
		return decode.ConvertValue(ctx, args["value"], args[typeParam.Name])
	},
}
