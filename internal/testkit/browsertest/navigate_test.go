package browsertest_test

import (
	"testing"

	"example.com/kindling/internal/testkit/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func TestALoadIsAwaitedThoughTheOldPageKeepsChangingItsAddress(t *testing.T) {
	url := browsertest.FileURL(t, []byte(`<script>
		let changes = 0;
		addEventListener("beforeunload", () => history.replaceState(null, "", "#" + ++changes));
		globalThis.kindlingReady = new Promise((resolve) => setTimeout(resolve, 50)).then(() => { globalThis.isReady = true; });
	</script>`))
	tab := browsertest.NewTab(t)
	tab.Go(url)
	for range 3 {
		for _, load := range []func(){tab.Reload, func() { tab.Go(url) }} {
			tab.Run("globalThis.isUsed = true")
			load()
			tab.Want("[globalThis.isUsed, globalThis.isReady]", "[null,true]")
		}
	}
}
