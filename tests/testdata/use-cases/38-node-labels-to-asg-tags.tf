# Copy each node group's labels to its autoscaling group, whose name is unknown until apply.
locals {
  # An empty string that is unknown during plan; it stands in for a computed attribute.
  later = substr(timestamp(), 0, 0)

  input = {
    gpu   = { asg_names = ["${local.later}asg-1"], labels = { "example.com/gpu" = "yes", pool = "ml" } }
    plain = { asg_names = ["${local.later}asg-2"], labels = {} }
  }

  expected = merge([for g, v in local.input : { for l, text in v.labels : sha256(join("", [g, l])) => { asg = v.asg_names[0], label = l, value = text } }]...)

  rows   = provider::helpers::unnest(local.input, "{group, cfg}.labels.{label, value}", "{sha256(join('', [group, label]))}")
  actual = { for k, r in local.rows : k => { asg = r.cfg.asg_names[0], label = r.label, value = r.value } }
}
