//! What people call the common objects.

use life_nostd::Rule;

/// Under another rule, the same cells are another object.
pub fn name(apgcode: &str, rule: Rule) -> Option<&'static str> {
    let named = NAMES.iter().find(|(code, _)| *code == apgcode)?;
    (rule == Rule::CONWAY).then_some(named.1)
}

/// Each apgcode with its name.
pub const NAMES: &[(&str, &str)] = &[
    ("xs4_33", "block"),
    ("xs4_252", "tub"),
    ("xs5_253", "boat"),
    ("xs6_696", "beehive"),
    ("xs6_356", "ship"),
    ("xs6_25a4", "barge"),
    ("xs6_39c", "aircraft carrier"),
    ("xs6_bd", "snake"),
    ("xs7_2596", "loaf"),
    ("xs7_25ac", "long boat"),
    ("xs7_178c", "eater 1"),
    ("xs7_3lo", "long snake"),
    ("xs8_6996", "pond"),
    ("xs8_69ic", "mango"),
    ("xs8_25ak8", "long barge"),
    ("xs8_35ac", "long ship"),
    ("xs8_3pm", "shillelagh"),
    ("xs8_178k8", "tub with tail"),
    ("xs8_312ko", "canoe"),
    ("xs8_rr", "bi-block"),
    ("xs9_31ego", "integral sign"),
    ("xs9_4aar", "hat"),
    ("xs10_g8o652z01", "boat-tie"),
    ("xs12_g8o653z11", "ship-tie"),
    ("xs14_69bqic", "paperclip"),
    ("xs14_g88b96z123", "big S"),
    ("xs16_g88m996z1221", "bi-pond"),
    ("xp2_7", "blinker"),
    ("xp2_7e", "toad"),
    ("xp2_318c", "beacon"),
    ("xp2_2a54", "clock"),
    ("xp2_s01110szw222", "traffic light"),
    ("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "pulsar"),
    ("xp8_gk2gb3z11", "figure eight"),
    ("xp8_4b23021eaz57840c4d2", "Kok's galaxy"),
    ("xp14_j9d0d9j", "tumbler"),
    ("xp15_4r4z4r4", "pentadecathlon"),
    ("xp30_w33z8kqrqk8zzzw33", "queen bee shuttle"),
    ("xq3_mhqkzarahh0heezdhb5", "dart"),
    ("xq4_153", "glider"),
    ("xq4_6frc", "lwss"),
    ("xq4_27dee6", "mwss"),
    ("xq4_27deee6", "hwss"),
    ("xq4_3518ow8c4624zwgc2e0kt288zw33", "Canada goose"),
    ("xq7_3nw17862z6952", "loafer"),
    ("xq7_7dfxg88gxfd7zw123u2222u321", "weekender"),
    ("xq10_o5995ozes88sezw33", "copperhead"),
    ("xq16_gcbgzvgg826frc", "Coe ship"),
];
