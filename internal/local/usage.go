package local

import (
	"os"
	"runtime"
	"syscall"
)

// State is how the process ended. Call it after [Process.Stop].
func (p *Process) State() *os.ProcessState { return p.command.ProcessState }

// PeakMegabytes is the most memory that a process that has ended ever held.
func PeakMegabytes(state *os.ProcessState) float64 {
	kilobytes := float64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		kilobytes /= 1024
	}
	return kilobytes / 1024
}
