package loopback_test

import (
	"errors"
	"net/http"
	"testing"

	"example.com/kindling/internal/page/loopback"
)

func TestOnlyItsOwnPageIsAnswered(t *testing.T) {
	listener, err := loopback.Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	go func() { _ = loopback.Serve(listener, http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})) }()
	own := listener.Addr().String()
	if _, err := loopback.Listen(own); !errors.Is(err, loopback.ErrTaken) {
		t.Errorf("listening twice: %v", err)
	}
	for _, c := range []struct {
		host, origin string
		want         int
	}{
		{own, "", 200}, {own, "http://" + own, 200}, {"localhost:80", "", 200},
		{"other.example", "", 403}, {own, "http://other.example", 403}, {own, "http://127.0.0.1:1", 403}, {own, "null", 403},
	} {
		request, _ := http.NewRequest(http.MethodGet, "http://"+own, nil)
		request.Host = c.host
		request.Header.Set("Origin", c.origin)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		_ = response.Body.Close()
		if response.StatusCode != c.want {
			t.Errorf("%+v: got %d", c, response.StatusCode)
		}
	}
}

func TestOtherAddressesAreRefused(t *testing.T) {
	for _, address := range []string{"0.0.0.0:0", "[::]:0", "8080"} {
		if listener, err := loopback.Listen(address); err == nil {
			_ = listener.Close()
			t.Errorf("listened on %s", address)
		}
	}
}
