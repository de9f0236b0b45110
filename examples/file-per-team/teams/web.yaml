teams:
  web:
    account_id: 012345678901
    members: [user-a, user-b]
