package typo

import "testing"

func TestIsTypo_Symmetric(t *testing.T) {
	for expected, pairs := range map[bool][][2]string{
		true: {
			{"dataDisks", "data_disks"}, {"\ufeffData Disk", "data-disks"}, {"enable", "enabled"}, {"enables", "enabled"}, {"address", "addresses"},
			{"policy", "Policies"}, {"id", "ids"}, {"membrs", "members"}, {"memebrs", "members"}, {"emmbers", "members"}, {"prts", "ports"}, {"größen", "größe"},
			{"menbers", "members"}, {"repoz", "repos"}, {"roles", "rules"}, {"MENBERS", "members"}, {"dataDiscs", "data_disks"}, {"grüße", "größe"}, {"subnet_ix", "subnet_id"},
			{"a_zones", "a_zonez"}, {"VPCIds", "vpc_idz"},
		},
		false: {
			{"role", "rule"}, {"nmae", "name"}, {"prt", "port"}, {"ports", "sports"}, {"ipv4_cidrs", "ipv6_cidrs"}, {"disks", "disks2"}, {"disk12", "disk21"},
			{"memebr", "members"}, {"mbers", "members"}, {"true", "1"}, {"true", "off"}, {"a", "b"},
			{"nembers", "members"}, {"nenbers", "members"}, {"menberz", "members"}, {"disks1", "disks2"}, {"zones1", "zonesx"}, {"ab_cd", "ab_cx"},
			{"subnet_a", "subnet_b"}, {"SUBNET-A", "subnet b"}, {"subnetA", "subnetB"}, {"subnet_a", "subnets"}, {"us_east_1a", "us_east_1b"},
			{"zone_a_id", "zone_b_id"}, {"zoneAId", "zoneBId"}, {"\ufeffzone_a1", "zone_b1"},
		},
	} {
		for _, pair := range pairs {
			if IsTypo(pair[0], pair[1]) != expected || IsTypo(pair[1], pair[0]) != expected {
				t.Errorf("IsTypo(%q): expected %t in both directions", pair, expected)
			}
		}
	}
}

func TestIsTypo_DecoderArtifacts(t *testing.T) {
	for _, pair := range [][2]string{{"true", "on"}, {"true", "Y"}, {"false", "no"}, {"user;Active", "active"}} {
		if !IsTypo(pair[0], pair[1]) || IsTypo(pair[1], pair[0]) {
			t.Errorf("expected %q to be a typo of %q, and not the reverse", pair[0], pair[1])
		}
	}
}

func TestFormatSuggestion(t *testing.T) {
	for name, expected := range map[string]string{
		"nmae": ` Did you mean "name"?`, "seperator": ` Did you mean "separator"?`, "KEYS": ` Did you mean "key"?`, "ipv6": "", "colour": "", "k": "",
	} {
		if actual := FormatSuggestion(name, []string{"name", "separator", "key", "ipv4"}); actual != expected {
			t.Errorf("%s: actual %q, expected %q", name, actual, expected)
		}
	}
}

func TestValueIndex_FindSimilar(t *testing.T) {
	index := ValueIndex[string]{}
	for _, key := range []string{"apps", "DB"} {
		index.Add(key, &key)
	}
	for _, testCase := range []struct {
		text     string
		isMapKey bool
		expected string
	}{{" db", false, "DB"}, {"App", true, "apps"}, {"dbs", true, "DB"}, {"app", false, ""}, {"d-b", true, ""}, {"appes", true, ""}} {
		actual := ""
		if source, _ := index.FindSimilar(testCase.text, testCase.isMapKey); source != nil {
			actual = *source
		}
		if actual != testCase.expected {
			t.Errorf("%+v: actual %q", testCase, actual)
		}
	}
}
