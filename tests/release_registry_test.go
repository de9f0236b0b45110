//go:build release

package tests

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/cli"
)

const currentPlatform = runtime.GOOS + "_" + runtime.GOARCH

func formatArtifactName(suffix string) string {
	return "terraform-provider-helpers_" + providerVersion + "_" + suffix
}

// hashFile returns the SHA-256 checksum of a file, in hexadecimal.
func hashFile(t *testing.T, pathElements ...string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(readFile(t, pathElements...))))
}

// A signingKey is a temporary RSA key in a keyring of its own.
type signingKey struct {
	// env selects the keyring.
	env                           []string
	fingerprint, armoredPublicKey string
}

func generateSigningKey(t *testing.T) signingKey {
	keyringDirectory, err := os.MkdirTemp("", "gpg") //nolint:usetesting // t.TempDir is too long for the path of gpg-agent's socket.
	requireNoError(t, err)
	key := signingKey{env: []string{"GNUPGHOME=" + keyringDirectory}}
	t.Cleanup(func() {
		runProgram(t, "", key.env, "gpgconf", "--kill", "gpg-agent")
		requireNoError(t, os.RemoveAll(keyringDirectory))
	})
	statusOutput := runProgram(t, "", key.env, "gpg", "--batch", "--status-fd=1", "--passphrase=", "--quick-generate-key", "Temporary test key", "rsa2048", "sign", "1d")
	_, keyDetails, _ := strings.Cut(statusOutput, "KEY_CREATED")
	key.fingerprint = strings.Fields(keyDetails)[1]
	key.armoredPublicKey = runProgram(t, "", key.env, "gpg", "--armor", "--export", key.fingerprint)
	return key
}

func (k signingKey) getID() string { return k.fingerprint[len(k.fingerprint)-16:] }

// serveRegistry serves the release in distDirectory as a provider registry on
// loopback, and returns the CLI configuration that directs both CLIs to it.
func serveRegistry(t *testing.T, distDirectory string, key signingKey) string {
	server := httptest.NewServer(http.FileServer(http.Dir(distDirectory)))
	t.Cleanup(server.Close)
	protocols, archiveName := []string{"6.0"}, formatArtifactName(currentPlatform+".zip")
	for endpoint, response := range map[string]any{
		"versions": map[string]any{"versions": []any{map[string]any{
			"version": providerVersion, "protocols": protocols, "platforms": []any{map[string]string{"os": runtime.GOOS, "arch": runtime.GOARCH}},
		}}},
		providerVersion + "/download/" + runtime.GOOS + "/" + runtime.GOARCH: map[string]any{
			"protocols": protocols, "os": runtime.GOOS, "arch": runtime.GOARCH,
			"filename": archiveName, "shasum": hashFile(t, distDirectory, archiveName),
			"download_url":          server.URL + "/" + archiveName,
			"shasums_url":           server.URL + "/" + formatArtifactName("SHA256SUMS"),
			"shasums_signature_url": server.URL + "/" + formatArtifactName("SHA256SUMS.sig"),
			"signing_keys":          map[string]any{"gpg_public_keys": []any{map[string]string{"key_id": key.getID(), "ascii_armor": key.armoredPublicKey}}},
		},
	} {
		responseJSON, err := json.Marshal(response)
		requireNoError(t, err)
		requireNoError(t, cli.WriteFiles(filepath.Join(distDirectory, "v1/providers", cli.SourceAddress), map[string]string{endpoint: string(responseJSON)}))
	}
	var config strings.Builder
	for _, registry := range cli.Registries {
		fmt.Fprintf(&config, "host %q {\n  services = { \"providers.v1\" = \"%s/v1/providers/\" }\n}\n", registry, server.URL)
	}
	return config.String()
}
