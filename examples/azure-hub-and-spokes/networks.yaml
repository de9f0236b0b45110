# Add, remove, resize or sort subnets freely: no other subnet's CIDR block changes.
hub:
  address_space: [10.0.0.0/24]
  subnets:
    GatewaySubnet: { prefix_length: 27 }
    AzureFirewallSubnet: { prefix_length: 26 }
shop:
  # Subnets that do not fit in the first address space go in the second.
  address_space: [10.1.0.0/24, 10.101.0.0/24]
  subnets:
    web: { prefix_length: 25 }
    data: { min_hosts: 50, service_endpoints: [Microsoft.Sql] }
    workers: { prefix_length: 25 }
lab:
  address_space: [10.2.0.0/24]
  subnets:
    bench: { prefix_length: 26, service_endpoints: Microsoft.Storage }
    legacy: { prefix_length: 26, enabled: no }
