//! The USB serial port, and the terminals that come and go at its other end.

use life_nostd::Receiver;
use rp2040_hal::usb::UsbBus;
use usb_device::bus::UsbBusAllocator;
use usb_device::prelude::{StringDescriptors, UsbDevice, UsbDeviceBuilder, UsbVidPid};
use usbd_serial::{CdcAcmClass, USB_CLASS_CDC};

/// The ID of the serial port in Raspberry Pi's own SDK. A product needs one of its own.
const ID: UsbVidPid = UsbVidPid(0x2E8A, 0x000A);

const PACKET: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Terminal {
    /// It has raised DTR, or else sent a byte.
    Open,
    /// It has dropped DTR, but the hardware may still hold its last bytes.
    Closing,
    Closed,
}

pub struct Usb<'a> {
    device: UsbDevice<'a, UsbBus>,
    /// Unlike `SerialPort` it has no buffers, to carry one terminal's bytes to the next.
    serial: CdcAcmClass<'a, UsbBus>,
    /// What is left of the last packet. Until it is empty, the computer is held back.
    received: heapless::Deque<u8, PACKET>,
    had_dtr: bool,
    terminal: Terminal,
    /// A terminal has opened. Nothing passes to or from it until it is admitted.
    has_newcomer: bool,
    /// It has thrown away the last bytes of a terminal that closed.
    dropped: bool,
}

impl<'a> Usb<'a> {
    pub fn new(bus: &'a UsbBusAllocator<UsbBus>) -> Self {
        let serial = CdcAcmClass::new(bus, PACKET as u16);
        let names = StringDescriptors::default().product("Game of Life");
        let device = UsbDeviceBuilder::new(bus, ID)
            .strings(&[names])
            .and_then(|device| device.max_packet_size_0(PACKET as u8))
            .expect("one language, and a size that USB allows")
            .device_class(USB_CLASS_CDC)
            .build();
        Self {
            device,
            serial,
            received: heapless::Deque::new(),
            had_dtr: false,
            terminal: Terminal::Closed,
            has_newcomer: false,
            dropped: false,
        }
    }

    /// Answers the computer. Nothing moves on USB between two calls of this.
    pub fn poll(&mut self) {
        self.device.poll(&mut [&mut self.serial]);
        let has_dtr = self.serial.dtr();
        match (core::mem::replace(&mut self.had_dtr, has_dtr), has_dtr) {
            (false, true) => self.open(),
            (true, false) => self.terminal = Terminal::Closing,
            _ => {}
        }
        if self.received.is_empty() {
            self.receive();
        }
    }

    fn open(&mut self) {
        if !self.has_newcomer && !self.received.is_empty() {
            // The last terminal was being held back, and these bytes are still its own.
            self.received.clear();
            self.dropped = true;
            let _ = self.serial.read_packet(&mut [0; PACKET]);
        }
        self.terminal = Terminal::Open;
        self.has_newcomer = true;
    }

    fn receive(&mut self) {
        let mut packet = [0; PACKET];
        match self.serial.read_packet(&mut packet) {
            Ok(length) => {
                if self.terminal == Terminal::Closed {
                    self.open();
                }
                self.received.extend(&packet[..length]);
            }
            Err(_) if self.terminal == Terminal::Closing => self.terminal = Terminal::Closed,
            Err(_) => {}
        }
    }

    /// Sends some of the bytes, or none if the computer has not taken the last ones.
    /// With no terminal to take them, they are all dropped.
    pub fn send(&mut self, bytes: &[u8]) -> Option<usize> {
        if self.terminal != Terminal::Open || self.has_newcomer {
            return Some(bytes.len());
        }
        // After a full packet, the computer would wait for more before it showed any.
        let length = bytes.len().min(PACKET - 1);
        self.serial.write_packet(&bytes[..length]).ok()
    }

    /// Whether no more will come from the terminal that was admitted last.
    pub fn has_hung_up(&self) -> bool {
        self.terminal == Terminal::Closed || self.has_newcomer
    }

    pub fn has_newcomer(&self) -> bool {
        self.has_newcomer
    }

    pub fn take_dropped(&mut self) -> bool {
        core::mem::take(&mut self.dropped)
    }

    pub fn admit_newcomer(&mut self) {
        self.has_newcomer = false;
    }
}

impl Receiver for Usb<'_> {
    /// USB sends a damaged packet again.
    fn take_error(&mut self) -> bool {
        false
    }

    fn take_byte(&mut self) -> Option<u8> {
        if self.has_newcomer {
            return None;
        }
        self.received.pop_front()
    }
}
