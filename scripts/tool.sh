#!/bin/sh
# Prints the path of a program, and first installs it under .build/tools if it is missing.
#
#   tool.sh NAME [VERSION]  that program, at its pinned version unless one is given
#   tool.sh cli             a terraform or tofu on PATH that has provider functions,
#                           or else the pinned terraform
#   tool.sh cloud-providers a mirror of the AWS and Azure providers (needs micromamba)
#
# Programs come from conda-forge where micromamba is present, and otherwise from
# their upstream releases through Go. golangci-lint is always built from its Go
# module, because conda-forge has no build that supports this version of Go.
set -eu
repository_root=$(cd "$(dirname "$0")/.." && pwd)

# Installs into $install_directory with the given command, unless it is already installed.
install_once() {
  [ -e "$install_directory/.installed" ] && return
  echo "Installing $install_directory" >&2
  rm -rf "$install_directory"
  "$@" >&2 || { echo "Could not install $install_directory." >&2 && exit 1; }
  touch "$install_directory/.installed"
}

install_with_micromamba() { micromamba create --quiet --yes --prefix "$install_directory" --override-channels --channel conda-forge "$@"; }

install_terraform() {
  mkdir -p "$install_directory/bin" &&
    go -C "$repository_root/tools" tool hc-install install -version "$version" -path "$install_directory/bin" terraform
}

install_cloud_providers() {
  install_with_micromamba "terraform-provider-aws=$aws_version" "terraform-provider-azurerm=$azurerm_version" &&
    # OpenTofu looks for the same providers under its own registry's name.
    cp -Rl "$install_directory/plugins/registry.terraform.io" "$install_directory/plugins/registry.opentofu.org"
}

if [ "$1" = cli ]; then
  for name in terraform tofu; do
    # Provider functions came in Terraform 1.8 and OpenTofu 1.7.
    if CHECKPOINT_DISABLE=1 "$name" version 2>/dev/null | grep -Eq '^(Terraform v1\.[89]|OpenTofu v1\.[7-9]|[A-Za-z]+ v(1\.[1-9][0-9]|[2-9]))\.'; then
      command -v "$name" && exit
    fi
  done
  set -- terraform
fi

name=$1 conda_package=$1 go_package=
case $name in
  terraform) pinned_version=1.15.5 ;;
  tofu) pinned_version=1.11.5 conda_package=opentofu ;;
  golangci-lint) pinned_version=2.15.0 conda_package= go_package=github.com/golangci/golangci-lint/v2/cmd/golangci-lint ;;
  goreleaser) pinned_version=2.11.2 go_package=github.com/goreleaser/goreleaser/v2 ;;
  tflint) pinned_version=0.62.1 go_package=github.com/terraform-linters/tflint ;;
  actionlint) pinned_version=1.7.12 go_package=github.com/rhysd/actionlint/cmd/actionlint ;;
  cloud-providers)
    aws_version=6.46.0 azurerm_version=4.74.0
    install_directory=$repository_root/.build/tools/aws-$aws_version-azurerm-$azurerm_version
    install_once install_cloud_providers
    echo "$install_directory/plugins"
    exit
    ;;
  *) echo "tool.sh: unknown program $name" >&2 && exit 2 ;;
esac
version=${2:-$pinned_version}
install_directory=$repository_root/.build/tools/$name-$version

if [ -n "$conda_package" ] && command -v micromamba >/dev/null; then
  install_once install_with_micromamba "$conda_package=$version"
elif [ "$name" = terraform ]; then
  install_once install_terraform
elif [ -n "$go_package" ]; then
  install_once env GOBIN="$install_directory/bin" go install "$go_package@v$version"
else
  echo "Installing $name needs micromamba." >&2 && exit 1
fi
echo "$install_directory/bin/$name"
