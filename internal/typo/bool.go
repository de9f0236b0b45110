package typo

import "strings"

// ParseBool parses the spellings of a bool that YAML and spreadsheets use, in
// any letter case and with any surrounding whitespace. ok is false for other text.
func ParseBool(text string) (value, ok bool) {
	if text = strings.TrimSpace(text); len(text) > len("false") {
		return false, false
	}
	switch strings.ToLower(text) {
	case "true", "yes", "y", "on", "1":
		return true, true
	case "false", "no", "n", "off", "0":
		return false, true
	}
	return false, false
}
