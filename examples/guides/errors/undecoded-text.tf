locals {
  text = "web: [user-a]\nops: [user-b]\n"
  rows = provider::helpers::unnest(local.text, "{team}.{user}", "{team}/{user}")
}

# Error: input is a string of undecoded text
