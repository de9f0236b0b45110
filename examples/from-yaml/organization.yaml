units:
  workloads:
    live:
      eu:
    test:
teams:
  - name: web
    repositories:
      site: [push, triage]
      docs: pull
  - name: audit
    repositories:
