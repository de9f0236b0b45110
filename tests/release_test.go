//go:build release

package tests

import (
	"archive/zip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/cli"
)

// runProgram runs a program that must succeed in directory, with env added to the
// environment, and returns its trimmed standard output.
func runProgram(t *testing.T, directory string, env []string, name string, args ...string) string {
	t.Helper()
	process := exec.Command(name, args...)
	process.Dir, process.Env = directory, append(os.Environ(), env...)
	var stderr strings.Builder
	process.Stderr = &stderr
	output, err := process.Output()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s%s", name, args, err, output, &stderr)
	}
	return strings.TrimSpace(string(output))
}

// cloneRepository clones the last commit, without tags, from a local git URL into
// a directory outside the checkout.
func cloneRepository(t *testing.T) (cloneDirectory string) {
	cloneDirectory = filepath.Join(t.TempDir(), "clone")
	repositoryURL := "file://" + runProgram(t, "..", nil, "git", "rev-parse", "--show-toplevel")
	runProgram(t, "..", nil, "git", "clone", "--no-tags", repositoryURL, cloneDirectory)
	return cloneDirectory
}

// runOnBothCLIs runs test as a subtest on Terraform and on OpenTofu. Each CLI has
// an empty home directory, which hides any provider that the user has installed.
func runOnBothCLIs(t *testing.T, name string, test func(*testing.T, cli.CLI)) {
	for _, variable := range []string{"TERRAFORM", "TOFU"} {
		t.Run(name+" on "+variable, func(t *testing.T) {
			if os.Getenv(variable) == "" {
				t.Fatalf("%s must be the path of a CLI; make test-release installs one", variable)
			}
			test(t, cli.CLI{Path: os.Getenv(variable)}.WithEnv(formatHomeEnv(t.TempDir())...))
		})
	}
}

func formatHomeEnv(homeDirectory string) []string {
	return []string{"HOME=" + homeDirectory, "XDG_CONFIG_HOME=", "XDG_DATA_HOME="}
}

func configureCLI(t *testing.T, baseCLI cli.CLI, config string) cli.CLI {
	configuredCLI, err := baseCLI.WithConfig(t.TempDir(), config)
	requireNoError(t, err)
	return configuredCLI
}

// applyReadmeExample installs the provider into a copy of the README's example,
// checks the example's assertions, and applies it.
func applyReadmeExample(t *testing.T, moduleCLI cli.CLI) (module rootModule, initOutput string) {
	module = copyExample(t, moduleCLI, findReadmeExample(t))
	initOutput = module.runCommand("init")
	module.runTestFiles()
	module.runApply()
	return module, initOutput
}

// reinstallProvider installs the provider again through otherCLI, which must
// satisfy the module's existing lock file.
func (m rootModule) reinstallProvider(otherCLI cli.CLI) {
	requireNoError(m.t, os.RemoveAll(filepath.Join(m.directory, ".terraform")))
	m.cli = otherCLI
	m.runCommand("init", "-lockfile=readonly")
	m.requireEmptyPlan()
}

// runMakeInstall installs the provider from cloneDirectory into an empty home
// directory, and returns the environment in which a CLI finds it.
func runMakeInstall(t *testing.T, cloneDirectory string) (env []string) {
	homeDirectory := t.TempDir()
	env = formatHomeEnv(homeDirectory)
	// Go keeps its caches under HOME. Sharing them only saves time.
	for _, variable := range []string{"GOCACHE", "GOMODCACHE", "GOPROXY"} {
		env = append(env, variable+"="+runProgram(t, "", nil, "go", "env", variable))
	}
	runProgram(t, cloneDirectory, env, "make", "install")
	if _, err := os.Stat(filepath.Join(homeDirectory, ".terraform.d")); err == nil {
		t.Error("make install created ~/.terraform.d, which hides OpenTofu's XDG configuration")
	}
	return env
}

// copyArchives copies the zip archives of platforms from distDirectory into a new
// filesystem mirror in pluginDirectory.
func copyArchives(t *testing.T, distDirectory, pluginDirectory string, platforms ...string) {
	for _, registry := range cli.Registries {
		for _, platform := range platforms {
			name := formatArtifactName(platform + ".zip")
			requireNoError(t, cli.WriteFiles(filepath.Join(pluginDirectory, registry, cli.SourceAddress), map[string]string{name: readFile(t, distDirectory, name)}))
		}
	}
}

// testedPlatforms are the platforms that the test builds: this one, a 32-bit one
// and Windows. Each takes a minute to compile with an empty build cache, and the
// release workflow builds all of them before it publishes any.
var testedPlatforms = []string{currentPlatform, "linux_arm", "windows_arm64"}

// runMakeDist builds and signs a release for testedPlatforms in cloneDirectory.
func runMakeDist(t *testing.T, cloneDirectory string, key signingKey) {
	// GoReleaser's targets override its goos and goarch.
	targets := strings.Replace(strings.Join(testedPlatforms, ", "), "linux_arm,", "linux_arm_6,", 1)
	config := strings.Replace(readFile(t, cloneDirectory, ".goreleaser.yml"), "    goos:", "    targets: ["+targets+"]\n    goos:", 1)
	requireNoError(t, cli.WriteFiles(cloneDirectory, map[string]string{".goreleaser.yml": config}))
	runProgram(t, cloneDirectory, append(key.env, "GPG_FINGERPRINT="+key.fingerprint), "make", "dist")
}

func TestRelease(t *testing.T) {
	cloneDirectory, key := cloneRepository(t), generateSigningKey(t)
	makeInstallEnv := runMakeInstall(t, cloneDirectory)
	runMakeDist(t, cloneDirectory, key)
	distDirectory := filepath.Join(cloneDirectory, "dist")
	archiveName, checksumsName := formatArtifactName(currentPlatform+".zip"), formatArtifactName("SHA256SUMS")
	archiveChecksum, checksums := hashFile(t, distDirectory, archiveName), readFile(t, distDirectory, checksumsName)

	t.Run("the checksums cover the archives and the manifest", func(t *testing.T) {
		suffixes := []string{"manifest.json"}
		for _, platform := range testedPlatforms {
			suffixes = append(suffixes, platform+".zip")
		}
		for _, suffix := range suffixes {
			name := formatArtifactName(suffix)
			assertMatches(t, checksums, regexp.QuoteMeta(hashFile(t, distDirectory, name)+"  "+name+"\n"))
		}
		assertEqual(t, strings.Count(checksums, "\n"), len(suffixes))
	})

	t.Run("the binary reports its version", func(t *testing.T) {
		archive, err := zip.OpenReader(filepath.Join(distDirectory, archiveName))
		requireNoError(t, err)
		directory := t.TempDir()
		requireNoError(t, os.CopyFS(directory, archive))
		requireNoError(t, archive.Close())
		assertEqual(t, runProgram(t, "", nil, filepath.Join(directory, "terraform-provider-helpers_v"+providerVersion), "-version"), providerVersion)
	})

	archiveMirror := t.TempDir()
	copyArchives(t, distDirectory, archiveMirror, currentPlatform, "windows_arm64")
	registryConfig := serveRegistry(t, distDirectory, key)

	runOnBothCLIs(t, "make install from a git URL has the checksum of the zip and the registry", func(t *testing.T, baseCLI cli.CLI) {
		module, _ := applyReadmeExample(t, baseCLI.WithEnv(makeInstallEnv...))
		module.reinstallProvider(configureCLI(t, baseCLI, cli.FormatMirrorConfig(archiveMirror)))
		module.reinstallProvider(configureCLI(t, baseCLI, registryConfig))
	})

	runOnBothCLIs(t, "a zip in the plugin directory and a lock file for two platforms", func(t *testing.T, baseCLI cli.CLI) {
		homeDirectory := t.TempDir()
		pluginDirectory := filepath.Join(homeDirectory, ".local/share/terraform/plugins")
		if runtime.GOOS == "darwin" {
			pluginDirectory = filepath.Join(homeDirectory, "Library/Application Support/io.terraform/plugins")
		}
		copyArchives(t, distDirectory, pluginDirectory, currentPlatform)
		module, _ := applyReadmeExample(t, baseCLI.WithEnv(formatHomeEnv(homeDirectory)...))
		module.runCommand("providers lock", "-fs-mirror="+archiveMirror, "-platform=windows_arm64", "-platform="+currentPlatform, cli.SourceAddress)
		assertEqual(t, strings.Count(readFile(t, module.directory, ".terraform.lock.hcl"), `"h1:`), 2)
		module.reinstallProvider(baseCLI.WithEnv(makeInstallEnv...))
	})

	runOnBothCLIs(t, "a signed release in a registry", func(t *testing.T, baseCLI cli.CLI) {
		module, initOutput := applyReadmeExample(t, configureCLI(t, baseCLI, registryConfig))
		assertMatches(t, initOutput, "signed, key ID "+key.getID())
		assertMatches(t, readFile(t, module.directory, ".terraform.lock.hcl"), "zh:"+archiveChecksum)
	})

	expectInitError := func(config, expectedError string) func(*testing.T, cli.CLI) {
		return func(t *testing.T, baseCLI cli.CLI) {
			module := copyExample(t, configureCLI(t, baseCLI, config), findReadmeExample(t))
			if _, err := module.cli.RunCommand(module.directory, "init"); err == nil || !strings.Contains(err.Error(), expectedError) {
				t.Errorf("expected an init error that contains %q, but the error is: %v", expectedError, err)
			}
		}
	}
	// serveRegistry publishes the modified archive's checksum in its download
	// response, so only the signed checksums can detect the modification.
	requireNoError(t, cli.WriteFiles(distDirectory, map[string]string{archiveName: readFile(t, distDirectory, archiveName) + "modified"}))
	runOnBothCLIs(t, "a modified zip", expectInitError(serveRegistry(t, distDirectory, key), "checksum"))

	modifiedChecksums := strings.Replace(checksums, archiveChecksum, hashFile(t, distDirectory, archiveName), 1)
	requireNoError(t, cli.WriteFiles(distDirectory, map[string]string{checksumsName: modifiedChecksums}))
	runOnBothCLIs(t, "modified checksums", expectInitError(serveRegistry(t, distDirectory, key), "signature"))
}

// findReadmeExample returns the name of the module in examples/ that contains the
// README's first snippet with a provider function call.
func findReadmeExample(t *testing.T) string {
	t.Helper()
	for _, block := range regexp.MustCompile("(?s)```terraform\n(.*?)```").FindAllStringSubmatch(readFile(t, "../README.md"), -1) {
		if !strings.Contains(block[1], "provider::helpers::") {
			continue
		}
		for _, path := range globFiles(t, "../examples/*/*.tf") {
			if strings.Contains(readFile(t, path), block[1]) {
				return filepath.Base(filepath.Dir(path))
			}
		}
		t.Fatalf("no module in examples/ contains the README's first example:\n%s", block[1])
	}
	t.Fatal("the README has no snippet that calls a provider function")
	return ""
}
