package browsertest

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// Memory returns the highest value, in MB, of a measure such as "VmHWM:" among the browser's processes.
// A tab shares one process with its workers.
func Memory(measure string) float64 { return mostBelow(strconv.Itoa(os.Getpid()), measure) }

// mostBelow returns the highest value of a measure of memory, in MB, among the processes that one has started.
func mostBelow(pid, measure string) (most float64) {
	lists, _ := filepath.Glob("/proc/" + pid + "/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			status, _ := os.ReadFile("/proc/" + child + "/status")
			if _, rest, found := strings.Cut(string(status), measure); found {
				kilobytes, _ := strconv.ParseFloat(strings.Fields(rest)[0], 64)
				most = max(most, kilobytes/1000, mostBelow(child, measure))
			}
		}
	}
	return most
}
