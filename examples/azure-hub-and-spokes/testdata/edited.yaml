hub:
  address_space: [10.0.0.0/24]
  subnets:
    AzureBastionSubnet: { prefix_length: 26 }
    AzureFirewallSubnet: { prefix_length: 26 }
    GatewaySubnet: { prefix_length: 27 }
shop:
  address_space: [10.1.0.0/24, 10.101.0.0/24]
  subnets:
    data: { min_hosts: 50 }
    workers: { prefix_length: 25 }
