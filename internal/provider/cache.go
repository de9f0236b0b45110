package provider

import (
	"context"
	"crypto/sha256"
	"fmt"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
)

// The bounds of a resultCache. The most recent result is kept whatever its size,
// because a larger result takes more time and memory to compute again.
const (
	maxCachedResults = 64
	maxCachedBytes   = 16 << 20
)

// A resultCache holds the most recent results, because Terraform repeats requests. It
// evaluates a call written inside for_each again for every instance, and it
// validates a data source just before it reads it.
type resultCache struct {
	results    *lru.Cache[requestHash, encodedResult]
	totalBytes atomic.Int64
}

// An encodedResult is a helper.Result in the protocol's encoding.
type encodedResult struct {
	data              []byte
	unknownDependency string
}

type requestHash [sha256.Size]byte

func newResultCache() *resultCache {
	c := &resultCache{}
	var err error
	c.results, err = lru.NewWithEvict(maxCachedResults, func(_ requestHash, evicted encodedResult) { c.totalBytes.Add(-int64(cap(evicted.data))) })
	if err != nil {
		panic(err) // Only a size below one is an error.
	}
	return c
}

// getOrCompute returns the encoded result of the named function or data source, from
// the cache or else from compute. Errors are not cached: one may be a cancellation.
func (c *resultCache) getOrCompute(ctx context.Context, name string, request []*tfprotov6.DynamicValue, compute func() (encodedResult, error)) (*tfprotov6.DynamicValue, error) {
	key := hashRequest(name, request)
	result, isCached := c.results.Get(key)
	if !isCached {
		var err error
		if result, err = callWithRecovery(ctx, compute); err != nil {
			return nil, err
		}
		c.storeResult(key, result)
	}
	logUnknownDependency(ctx, name, result.unknownDependency)
	return &tfprotov6.DynamicValue{MsgPack: result.data}, nil
}

func (c *resultCache) storeResult(key requestHash, result encodedResult) {
	if wasCached, _ := c.results.ContainsOrAdd(key, result); !wasCached {
		c.totalBytes.Add(int64(cap(result.data)))
	}
	for c.totalBytes.Load() > maxCachedBytes && c.results.Len() > 1 {
		c.results.RemoveOldest()
	}
}

func hashRequest(name string, request []*tfprotov6.DynamicValue) (key requestHash) {
	hash := sha256.New()
	hash.Write([]byte(name))
	for _, v := range request {
		if v == nil {
			v = &tfprotov6.DynamicValue{}
		}
		// The length prefixes make the boundaries between values unambiguous.
		hash.Write(fmt.Appendf(nil, " %d %d ", len(v.MsgPack), len(v.JSON)))
		hash.Write(v.MsgPack)
		hash.Write(v.JSON)
	}
	hash.Sum(key[:0])
	return key
}
