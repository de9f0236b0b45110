# The applications that may read from and write to each Kafka topic.
orders:
  writers: [6470]
  readers: [6471, 0538]
invoices:
  readers: [6472]
