//go:build !linux

package local

import "syscall"

func endWithParent(*syscall.SysProcAttr) {}

func keepFileAccess(*syscall.SysProcAttr) {}
