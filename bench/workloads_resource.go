//go:build unix

package main

import (
	"fmt"
	"slices"
)

const (
	layoutBaseCIDR = "10.0.0.0/8"
	layoutConfig   = `
resource "helpers_subnet_layout" "this" {
  base_cidrs = ["` + layoutBaseCIDR + `"]
  cloud      = "azure"
  subnets    = jsondecode(file("input.json"))
}`
	// numberPoolConfigFormat takes the value of max.
	numberPoolConfigFormat = `
resource "helpers_number_pool" "this" {
  ordered_keys = jsondecode(file("input.json"))
  min          = 1
  max          = %d
}`
)

// generateSubnets returns entries of mixed sizes that need blockCount CIDR blocks,
// preceded by one more if hasAddedEntry is set. With hasWithin, the entries are
// spread over 16 tiers.
func generateSubnets(blockCount int, hasAddedEntry, hasWithin bool) (entries []jsonObject) {
	appendEntry := func(entry jsonObject, tierIndex int) {
		if hasWithin {
			entry["within"] = fmt.Sprintf("10.%d.0.0/12", tierIndex*16)
		}
		entries = append(entries, entry)
	}
	if hasAddedEntry {
		appendEntry(jsonObject{"name": "added", "prefix_length": 25}, 0)
	}
	forEachChunk(blockCount, 3, func(entryIndex, start, end int) {
		entry := jsonObject{"name": fmt.Sprint("subnet-", entryIndex*7919%100_003), "prefix_length": 24 + entryIndex%5}
		if end-start > 1 {
			entry["zones"] = []string{"a", "b", "c"}[:end-start]
		}
		appendEntry(entry, entryIndex%16)
	})
	return entries
}

// generatePoolKeys returns keyCount keys, with one more in the middle if hasAddedEntry is set.
func generatePoolKeys(keyCount int, hasAddedEntry bool) any {
	keys := make([]string, keyCount)
	for i := range keys {
		keys[i] = fmt.Sprint("rule-", i*7919%100_003)
	}
	if hasAddedEntry {
		return slices.Insert(keys, keyCount/2, "added")
	}
	return keys
}

func newLayoutScenario(name string, blockCount int, hasWithin bool) scenario {
	return resourceScenario{name, layoutConfig, blockCount, func(initialCount int, hasAddedEntry bool) any {
		return generateSubnets(initialCount, hasAddedEntry, hasWithin)
	}}
}

func newPoolScenario(maxName string, maxNumber int64, keyCount int) scenario {
	name := fmt.Sprintf("helpers_number_pool, `max` of %s", maxName)
	return resourceScenario{name, fmt.Sprintf(numberPoolConfigFormat, maxNumber), keyCount, generatePoolKeys}
}

func listResourceScenarios() []scenario {
	return []scenario{
		newLayoutScenario("helpers_subnet_layout", 100, false),
		newLayoutScenario("helpers_subnet_layout", 1_000, false),
		newLayoutScenario("helpers_subnet_layout, with `within`", 1_000, true),
		newPoolScenario("10,000", 10_000, 100),
		newPoolScenario("10,000", 10_000, 1_000),
		newPoolScenario("2^53", 1<<53, 1_000),
		newPoolScenario("10,000", 10_000, 5_000),
	}
}
