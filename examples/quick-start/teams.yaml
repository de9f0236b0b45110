web:
  repos:
    site: [user1, user2]
ops:
  repos:
    infra: [user3]
