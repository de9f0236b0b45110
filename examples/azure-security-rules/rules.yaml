# Azure evaluates these rules from top to bottom. Insert a rule where it belongs, above deny-all.
- name: allow-ssh
  port: 22
  source: 10.0.0.0/24
- name: allow-web
  port: 443
- name: deny-all
  access: Deny
  protocol: "*"
  port: "*"
  priority: 4096
