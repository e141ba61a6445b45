package local

import "syscall"

const capDACOverride = 1

func endWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGQUIT }

// keepFileAccess lets a process that has given up root still reach a directory below one that only root may enter.
func keepFileAccess(attributes *syscall.SysProcAttr) {
	attributes.AmbientCaps = []uintptr{capDACOverride}
}
