package input

// A Limit is an upper bound on one resource that a call uses.
type Limit struct {
	Max int
	// Name is the limit as the docs and errors state it.
	Name string
	// Hint is the fix that the error suggests.
	Hint string
}

// The limits. The plugin protocol caps a message at 256 MiB, and Terraform needs
// minutes, or gigabytes of memory, for results well below that.
var (
	RowLimit       = Limit{250_000, "250,000 rows", "Split the input across several calls."}
	ValueLimit     = Limit{3_000_000, "3,000,000 values in a result", "Include fewer values in each row, or split the input across several calls."}
	SizeLimit      = Limit{128 << 20, "128 MiB of result or of one computed value", ValueLimit.Hint}
	NestingLimit   = Limit{100, "100 levels of nesting", "Reduce the nesting depth."}
	PatternLimit   = Limit{100, "100 patterns", "Compute the other values from the rows, in HCL."}
	CIDRBlockLimit = Limit{5_000, "5,000 CIDR blocks", "Put further subnets in another layout, with its own base CIDR block."}
	VisitLimit     = Limit{
		10_000_000, "10,000,000 elements visited",
		"Function calls, filters and long keys count too. Use a lookup instead of a Cartesian product, or split the input across several calls.",
	}
)

// NewExceededError returns the error for exceeding the limit at v.
func (l Limit) NewExceededError(v *Value) error {
	return v.Errorf("The limit of %s is exceeded at %s.\n%s", l.Name, v, l.Hint)
}

// One unit of cost is about 15 ns, so that VisitLimit bounds the duration of a
// call whatever kind of work it does.
const (
	// VisitCost is the cost of visiting one element.
	VisitCost = 16
	// StepCost is the cost of one attribute access or one comparison.
	StepCost = 2
	// ConversionCost is the cost of converting one value to or from go-cty.
	ConversionCost = 64
)

// TextCost returns the cost of copying, hashing or comparing byteCount bytes.
func TextCost(byteCount int) int { return byteCount / 8 }

// UnicodeCost returns the cost of Unicode table lookups for byteCount bytes.
func UnicodeCost(byteCount int) int { return byteCount * 3 }
