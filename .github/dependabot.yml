version: 2
updates:
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: weekly
  - package-ecosystem: gomod
    directories: [/, /tools]
    schedule:
      interval: weekly
    groups:
      modules:
        patterns: ["*"]
