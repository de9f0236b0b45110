teams:
  ops:
    account_id: 210987654321
    members:
      - user-c

auditors: [user-d]
