//! Starts, watches and kills a program on Windows.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::ptr::{null, null_mut};
use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::{
    STATUS_ACCESS_VIOLATION, STATUS_HEAP_CORRUPTION, STATUS_ILLEGAL_INSTRUCTION,
    STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION as Accounts,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION as Limits, JobObjectBasicAccountingInformation,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{CREATE_NO_WINDOW, CREATE_SUSPENDED};

use super::Ending;

/// The ends that a program brings on itself. Another may be a missing DLL, or Ctrl-C.
const CRASHES: [(i32, &str); 6] = [
    (STATUS_ACCESS_VIOLATION, "ACCESS_VIOLATION"),
    (STATUS_HEAP_CORRUPTION, "HEAP_CORRUPTION"),
    (STATUS_ILLEGAL_INSTRUCTION, "ILLEGAL_INSTRUCTION"),
    (STATUS_INTEGER_DIVIDE_BY_ZERO, "INTEGER_DIVIDE_BY_ZERO"),
    (STATUS_STACK_BUFFER_OVERRUN, "STACK_BUFFER_OVERRUN"),
    (STATUS_STACK_OVERFLOW, "STACK_OVERFLOW"),
];
const TIME_TO_DIE: Duration = Duration::from_secs(1);

// `ResumeThread` needs the thread's handle, which `Child` does not give.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: RawHandle) -> i32;
}

/// The program and whatever it starts. All are killed when this is dropped, or we are killed.
pub struct Family {
    pub program: Child,
    job: OwnedHandle,
}

impl Family {
    pub fn start(mut command: Command) -> io::Result<Self> {
        // The program inherits this. A crash would otherwise wait for a click in a dialogue box.
        // SAFETY: it only sets flags.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        let job = new_job()?;
        // It gets a hidden console, so that `getch` and `cls` do not reach ours.
        // It stands still until it is in the job, so that no child of it is left out.
        command.creation_flags(CREATE_NO_WINDOW | CREATE_SUSPENDED);
        let program = command.spawn()?;
        let family = Self { program, job };

        let process = family.program.as_raw_handle();
        // SAFETY: both handles are open.
        checked(unsafe { AssignProcessToJobObject(family.job.as_raw_handle(), process) })?;
        // SAFETY: the handle is open.
        match unsafe { NtResumeProcess(process) } {
            0.. => Ok(family),
            status => Err(io::Error::other(format!("{status:#X}"))),
        }
    }

    pub fn cpu_time(&self) -> Option<Duration> {
        let accounts = self.accounts()?;
        let ticks = u64::try_from(accounts.TotalUserTime + accounts.TotalKernelTime).ok()?;
        Some(Duration::from_nanos(100 * ticks))
    }

    fn accounts(&self) -> Option<Accounts> {
        let mut accounts = Accounts::default();
        // SAFETY: the job is open, and the type and the size are those of this kind of information.
        let answer = unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                JobObjectBasicAccountingInformation,
                (&raw mut accounts).cast(),
                size_of::<Accounts>() as u32,
                null_mut(),
            )
        };
        checked(answer).ok().map(|()| accounts)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // SAFETY: the job is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        let _ = self.program.kill();
        let _ = self.program.wait();
        // A folder cannot be removed while a process is in it.
        let started = Instant::now();
        let is_anyone_left = || self.accounts().is_some_and(|it| it.ActiveProcesses > 0);
        while is_anyone_left() && started.elapsed() < TIME_TO_DIE {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: null asks for the defaults. The result is null, or a new handle that we own.
    let job = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(null(), null())) };
    let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
    let mut limits = Limits::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    // SAFETY: the job is open, and the type and the size are those of this kind of information.
    checked(unsafe {
        SetInformationJobObject(
            job.as_raw_handle(),
            JobObjectExtendedLimitInformation,
            (&raw const limits).cast(),
            size_of::<Limits>() as u32,
        )
    })?;
    Ok(job)
}

fn checked(answer: i32) -> io::Result<()> {
    match answer {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// Windows has no documented way to tell.
pub fn is_at_rest(_program: u32) -> Option<bool> {
    None
}

/// Flushing a pipe waits until it has been read. A look at the
/// program's end would instead wait for as long as the program reads from it.
pub fn is_all_read(_stdin: &PipeReader, keys: &PipeWriter) -> bool {
    let pipe = keys.try_clone().map(OwnedHandle::from);
    let _ = pipe.and_then(|pipe| File::from(pipe).sync_all());
    true
}

pub fn ending(status: ExitStatus) -> Ending {
    let code = status.code().unwrap_or_default();
    match CRASHES.iter().find(|crash| crash.0 == code) {
        Some(&(_, name)) => Ending::Crashed(name.into()),
        // The system's own codes for errors start with C.
        None if code as u32 >> 28 == 0xC => Ending::Killed(format!("{code:#X}")),
        None => Ending::Exited(code),
    }
}

/// Without what `system("pause")` says. That overtakes what the
/// program still has in its buffer, and so lands in the middle of a row.
pub fn own_output(output: Vec<u8>) -> Vec<u8> {
    static PAUSE: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let mut pause = Command::new("cmd");
        pause.args(["/d", "/c", "pause"]);
        let said = pause.creation_flags(CREATE_NO_WINDOW).output();
        said.map(|said| said.stdout).unwrap_or_default()
    });
    if PAUSE.trim_ascii().is_empty() {
        return output;
    }
    let mut own = Vec::with_capacity(output.len());
    let mut rest = &output[..];
    while let Some((&byte, after_byte)) = rest.split_first() {
        rest = rest.strip_prefix(&PAUSE[..]).unwrap_or_else(|| {
            own.push(byte);
            after_byte
        });
    }
    own
}
