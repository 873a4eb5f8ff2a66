package host

import (
	"cmp"
	"encoding/base64"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/skip2/go-qrcode"
)

// networksKept is how long the list of this computer's networks is trusted. The teacher may turn a hotspot on.
const networksKept = 5 * time.Second

// addresses finds where a listener can be reached.
type addresses struct {
	listening *net.TCPAddr

	mu    sync.Mutex
	found []string
	when  time.Time
}

func (a *addresses) of(ip net.IP) string {
	return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(a.listening.Port))
}

// own is the address for a browser on this computer.
func (a *addresses) own() string {
	if a.listening.IP.IsUnspecified() {
		return a.of(net.IPv4(127, 0, 0, 1))
	}
	return a.of(a.listening.IP)
}

// all is never empty, and has the likeliest address first.
func (a *addresses) all() []string {
	a.mu.Lock()
	defer a.mu.Unlock()
	if time.Since(a.when) < networksKept {
		return a.found
	}
	a.found, a.when = nil, time.Now()
	if a.listening.IP.IsUnspecified() {
		for _, ip := range networks() {
			a.found = append(a.found, a.of(ip))
		}
	}
	if a.found == nil {
		a.found = []string{a.own()}
	}
	return a.found
}

// virtualCards holds how the names of such network cards begin.
var virtualCards = []string{"docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox"}

// networks lists this computer's IPv4 addresses. Those of tunnels and virtual machines come last.
func networks() []net.IP {
	var likely, others []net.IP
	cards, _ := net.Interfaces() // without them, the page says that no phone can reach the class
	for _, card := range cards {
		isNamed := func(prefix string) bool { return strings.HasPrefix(strings.ToLower(card.Name), prefix) }
		isVirtual := card.Flags&net.FlagPointToPoint != 0 || slices.ContainsFunc(virtualCards, isNamed)
		assigned, _ := card.Addrs()
		for _, address := range assigned {
			network, isIP := address.(*net.IPNet)
			switch {
			case !isIP || card.Flags&net.FlagRunning == 0 || network.IP.To4() == nil || !network.IP.IsGlobalUnicast():
			case isVirtual:
				others = append(others, network.IP)
			default:
				likely = append(likely, network.IP)
			}
		}
	}
	return append(likely, others...)
}

// publicAddress checks an address that the teacher has typed. The pages need the root of their site.
func publicAddress(typed string) (string, error) {
	const longest = 200
	parsed, err := url.Parse(strings.TrimSuffix(strings.TrimSpace(typed), "/"))
	if err != nil || len(typed) > longest || parsed.Hostname() == "" ||
		parsed.Scheme != "http" && parsed.Scheme != "https" {
		return "", errBadAddress
	}
	if address := parsed.Scheme + "://" + parsed.Host; address == parsed.String() {
		return address, nil
	}
	return "", errBadAddress
}

// Address is where students go.
func (s *Server) Address() string {
	chosen, own := s.class.Address(), s.places.all()
	if s.chosen.Load() {
		return cmp.Or(chosen, s.public, own[0])
	}
	// It was chosen before a restart. A numeric address belongs to one network, and means nothing on the next.
	if _, isNumeric := ipOf(chosen); isNumeric && !slices.Contains(own, chosen) {
		chosen = ""
	}
	return cmp.Or(s.public, chosen, own[0])
}

func (s *Server) setAddress(typed string) (err error) {
	if typed != "" {
		if typed, err = publicAddress(typed); err != nil {
			return err
		}
	}
	s.chosen.Store(true)
	return s.class.SetAddress(typed)
}

func ipOf(address string) (ip netip.Addr, isNumeric bool) {
	parsed, err := url.Parse(address)
	if err == nil {
		ip, err = netip.ParseAddr(parsed.Hostname())
	}
	return ip, err == nil
}

// remoteOf is the address that a request comes from. Behind a proxy, it is the proxy's.
func remoteOf(r *http.Request) netip.Addr {
	remote, _ := netip.ParseAddrPort(r.RemoteAddr) // the server has written it
	return remote.Addr().Unmap()
}

// isFromAfar tells a request that another device has made.
func isFromAfar(r *http.Request) bool {
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return r.Header.Get("X-Forwarded-For") != "" || local.AddrPort().Addr().Unmap() != remoteOf(r)
}

// welcome is what the room is shown in order to join.
type welcome struct {
	Address string `json:"address"`
	QR      string `json:"qr"`
	Local   bool   `json:"local"`
	Reached bool   `json:"reached"`
}

type qrCode struct{ link, image string }

func (s *Server) welcome() welcome {
	address := s.Address()
	link, code := address+"/#"+s.Code(), s.qr.Load()
	if code == nil || code.link != link {
		const pixelsPerModule = 16
		image, _ := qrcode.Encode(link, qrcode.Medium, -pixelsPerModule) // it fails only for a much longer text
		code = &qrCode{link, "data:image/png;base64," + base64.StdEncoding.EncodeToString(image)}
		s.qr.Store(code)
	}
	ip, _ := ipOf(address)
	return welcome{address, code.image, ip.IsLoopback(), s.reached.Load()}
}
