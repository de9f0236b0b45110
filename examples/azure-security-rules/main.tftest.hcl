mock_provider "azurerm" {}

variables {
  resource_group_name = "example"
  location            = "westeurope"
}

run "priorities_are_known_during_the_first_plan" {
  command = plan
  assert {
    condition     = { for name, rule in azurerm_network_security_rule.this : name => rule.priority } == { allow-ssh = 200, allow-web = 300, deny-all = 4096 }
    error_message = "The priorities should follow the order of the file."
  }
}

run "create" {}

run "an_insertion_renumbers_no_rule" {
  variables {
    rules_file = "testdata/inserted.yaml"
  }
  assert {
    condition     = { for name, rule in azurerm_network_security_rule.this : name => rule.priority } == { allow-ssh = 200, deny-guests = 250, allow-web = 300, deny-all = 4096 }
    error_message = "The new rule should take a priority between its neighbors."
  }
}

run "a_reorder_renumbers_one_rule" {
  variables {
    rules_file = "testdata/reordered.yaml"
  }
  assert {
    condition     = { for name, rule in azurerm_network_security_rule.this : name => rule.priority } == { allow-web = 149, allow-ssh = 200, deny-guests = 250, deny-all = 4096 }
    error_message = "Only the rule that moved should have a new priority."
  }
}
