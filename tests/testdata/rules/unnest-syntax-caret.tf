# A syntax error points at its argument, and has a caret under the invalid token.
# Error: "pattern" parameter
# Error: \n  a\.\.\{b\}\n    \^\n
locals {
  actual = provider::helpers::unnest({}, "a..{b}", "{b}")
}
