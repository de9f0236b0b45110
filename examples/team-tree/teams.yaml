- name: engineering
- name: platform
  parent: engineering
- name: product
  parent: engineering
- name: dns
  parent: platform
