//! Rebinding, kept from taking away the controls that always work.

use plinkton_formats::{Action, Bindings, Settings, is_way_out};

use super::Device;

/// Why a control was not bound.
#[derive(Clone, Copy)]
pub(crate) enum Refusal {
    /// It has a fixed job.
    Reserved,
    /// It belongs to this action, which could be given nothing in return.
    Needed(Action),
}

/// An action that lost a control to another, and the control that it got in exchange.
pub(crate) struct Swap {
    pub(crate) action: Action,
    pub(crate) control: String,
}

pub(crate) fn bindings(settings: &Settings, device: Device) -> &Bindings {
    if device == Device::Pad { &settings.pad } else { &settings.keys }
}

pub(crate) fn bindings_mut(settings: &mut Settings, device: Device) -> &mut Bindings {
    if device == Device::Pad { &mut settings.pad } else { &mut settings.keys }
}

/// Binds a control. If another action had it, the two swap.
pub(crate) fn rebind(bindings: &mut Bindings, action: Action, name: &str) -> Result<Option<Swap>, Refusal> {
    // A key that the platform cannot name could be any of several.
    if matches!(name, "F2" | "F3" | "F11" | "Unknown") || name.is_empty() || name.starts_with("Unidentified")
    {
        return Err(Refusal::Reserved);
    }
    let owner = bindings.action(name).filter(|owner| *owner != action);
    // The action's first control is the one that is given up, and a way out is never handed to another action.
    let spare = bindings.controls(action).iter().find(|name| !is_way_out(name)).cloned();
    match (&spare, owner) {
        (Some(spare), _) => bindings.bind(action, spare),
        (None, Some(owner)) => return Err(Refusal::Needed(owner)),
        (None, None) => {}
    }
    bindings.bind(action, name);
    Ok(owner.zip(spare).map(|(action, control)| Swap { action, control }))
}
