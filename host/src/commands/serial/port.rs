//! Finds a board's serial port, and opens it.

use std::io;

use anyhow::{Context, Result, anyhow, bail};
use itertools::Itertools;
use serialport::{ErrorKind, SerialPort, SerialPortInfo, SerialPortType};

use crate::report::{shown, tr};

const BAUD: u32 = 115_200;

/// The name of the one port that is likely to be a board.
pub fn find() -> Result<String> {
    let ports = serialport::available_ports().with_context(|| {
        tr!(
            "cannot list the serial ports; name one with --port",
            "não foi possível listar as portas seriais; indique uma com --port"
        )
    })?;
    choose(ports)
}

fn choose(mut ports: Vec<SerialPortInfo>) -> Result<String> {
    // macOS lists each port twice. Its `cu.` name is the one for calling a device.
    ports.retain(|port| !port.port_name.starts_with("/dev/tty."));
    ports.sort_by(|one, other| one.port_name.cmp(&other.port_name));

    let is_usb = |port: &&SerialPortInfo| matches!(port.port_type, SerialPortType::UsbPort(_));
    let boards: Vec<_> = ports.iter().filter(is_usb).collect();
    let problem = match boards[..] {
        [board] => return Ok(board.port_name.clone()),
        [] => tr!(
            "no board is on USB; plug one in, with a cable that carries data",
            "não há placa no USB; conecte uma, com um cabo que transmita dados"
        ),
        _ => tr!(
            "more than one board is on USB",
            "há mais de uma placa no USB"
        ),
    };
    if ports.is_empty() {
        bail!(problem);
    }
    let list = ports.iter().map(listed).join("\n");
    bail!(tr!(
        "{problem}. Choose a port with --port:\n{list}",
        "{problem}. Escolha uma porta com --port:\n{list}"
    ))
}

fn listed(port: &SerialPortInfo) -> String {
    let name = shown(&port.port_name);
    let SerialPortType::UsbPort(usb) = &port.port_type else {
        return format!("  {name}");
    };
    let product = shown(usb.product.as_deref().unwrap_or("USB"));
    format!("  {name}  {product} ({:04X}:{:04X})", usb.vid, usb.pid)
}

pub fn open(name: &str) -> Result<Box<dyn SerialPort>> {
    // DTR tells a Pico that a terminal has opened.
    let port = serialport::new(name, BAUD).dtr_on_open(true).open();
    port.map_err(|error| anyhow!("{}: {}", shown(name), remedy(&error)))
}

fn remedy(error: &serialport::Error) -> String {
    match error.kind {
        // Windows has the one error for both.
        ErrorKind::NoDevice if cfg!(windows) => tr!(
            "the port is busy or missing; close the program that has it, such as a serial monitor, or leave out --port",
            "a porta está ocupada ou não existe; feche o programa que a usa, como um monitor serial, ou omita --port"
        ),
        ErrorKind::NoDevice => tr!(
            "the port is busy; close the program that has it, such as a serial monitor",
            "a porta está ocupada; feche o programa que a usa, como um monitor serial"
        ),
        ErrorKind::Io(io::ErrorKind::PermissionDenied) => tr!(
            "you may not use this port; run `sudo usermod -aG dialout $USER` (the group is uucp on Arch), then log out and in again",
            "sem permissão para usar esta porta; rode `sudo usermod -aG dialout $USER` (no Arch, o grupo é uucp), saia da sessão e entre de novo"
        ),
        ErrorKind::Io(io::ErrorKind::NotFound) => tr!(
            "there is no such port; leave out --port to look for the board",
            "essa porta não existe; omita --port para procurar a placa"
        ),
        _ => tr!(
            "cannot open it as a serial port: {error}",
            "não foi possível abrir como porta serial: {error}"
        ),
    }
}

#[cfg(test)]
mod tests {
    use serialport::UsbPortInfo;

    use super::*;

    fn built_in(name: &str) -> SerialPortInfo {
        SerialPortInfo {
            port_name: name.into(),
            port_type: SerialPortType::PciPort,
        }
    }

    fn usb(name: &str, product: &str) -> SerialPortInfo {
        SerialPortInfo {
            port_name: name.into(),
            port_type: SerialPortType::UsbPort(UsbPortInfo {
                vid: 0x2E8A,
                pid: 0x000A,
                serial_number: None,
                manufacturer: None,
                product: Some(product.into()),
            }),
        }
    }

    #[test]
    fn the_only_port_on_usb_is_chosen() {
        let windows = vec![built_in("COM1"), usb("COM3", "Uno")];
        assert_eq!(choose(windows).unwrap(), "COM3");
        let mac = vec![usb("/dev/tty.usb1", "Uno"), usb("/dev/cu.usb1", "Uno")];
        assert_eq!(choose(mac).unwrap(), "/dev/cu.usb1");
    }

    #[test]
    fn any_other_number_of_boards_gets_a_list() {
        let two = vec![usb("COM4", "Pico\x1b[2J"), usb("COM3", "Uno")];
        assert_eq!(
            choose(two).unwrap_err().to_string(),
            "more than one board is on USB. Choose a port with --port:\n  \
             COM3  Uno (2E8A:000A)\n  COM4  Pico\\u{1b}[2J (2E8A:000A)"
        );
        let none = choose(vec![built_in("COM1")]).unwrap_err().to_string();
        assert!(none.starts_with("no board is on USB") && none.ends_with("--port:\n  COM1"));
    }

    #[test]
    fn a_forbidden_port_gets_the_group() {
        let error = io::Error::from(io::ErrorKind::PermissionDenied).into();
        assert!(remedy(&error).contains("usermod -aG dialout"));
    }
}
