run "initial_rows" {
  assert {
    condition     = join(" ", keys(output.flatten_tags)) == "group1-foo1 group1-foo2 group2-foo1 group2-foo2"
    error_message = "Expected one tag for each group and tag key."
  }
  assert {
    condition     = output.nic_asg_pairs["app1_node1-nic1|/groups/web-asg"].nic == "app1_node1-nic1 in front"
    error_message = "Expected each association to refer to its own NIC."
  }
  assert {
    condition     = length(output.nics_by_vm["app1_node1"]) == 2 && length(output.nics_by_vm["app1_node1-b"]) == 1
    error_message = "Expected each VM to have only its own NICs."
  }
  assert {
    condition     = output.enabled_subnets == { app = "10.1.2.0/25", db = "10.1.2.192/26" }
    error_message = "Expected no row for dmz, and its CIDR block to be skipped."
  }
  assert {
    condition     = output.helpers_subnet_layout == { app = "10.2.2.0/25", db = "10.2.2.128/26" }
    error_message = "Expected no row for dmz while it is disabled."
  }
  assert {
    condition     = length(output.unnest) == 7 && output.unnest["orders/0538/READ"] == "User:0538 may READ orders"
    error_message = "Expected one ACL for each application and operation, with each ID as written."
  }
}

run "enable_dmz_and_insert_subnet" {
  variables {
    dmz_enabled      = true
    inserted_subnets = ["api"]
  }
  assert {
    condition     = output.enabled_subnets == { app = "10.1.2.0/25", dmz = "10.1.2.128/26", db = "10.1.2.192/26" }
    error_message = "Expected dmz to take the skipped CIDR block."
  }
  assert {
    condition     = output.helpers_subnet_layout == { app = "10.2.2.0/25", db = "10.2.2.128/26", dmz = "10.2.2.192/26", api = "10.2.3.0/25" }
    error_message = "Expected dmz to take its reserved CIDR block, and no subnet to move."
  }
}
