//! How a variant's keys are described to the client and to other programs.

use serde_json::Value;
use ts_rs::TS;
use utoipa::openapi::schema::{AdditionalProperties, AnyOfBuilder, SchemaType};
use utoipa::openapi::{ArrayBuilder, ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use super::{Accepts, VariantKey};

/// A variant's `rules`: any of `Options`, and any of `Numbers`.
#[derive(TS)]
#[ts(type = "{ [key in string]?: unknown }")]
pub(super) struct RuleKeys;

/// An item as a variant writes it: any of an `ItemRule` but its id, and `name`, `text`, `icon` and `colour`.
#[derive(TS)]
#[ts(type = "{ [key in string]?: boolean | number | string | string[] }")]
pub(super) struct ItemKeys;

impl ToSchema for RuleKeys {}
impl ToSchema for ItemKeys {}

impl PartialSchema for RuleKeys {
    fn schema() -> RefOr<Schema> {
        object_of(VariantKey::of_rules())
    }
}

impl PartialSchema for ItemKeys {
    fn schema() -> RefOr<Schema> {
        object_of(VariantKey::of_item())
    }
}

fn object_of(keys: Vec<VariantKey>) -> RefOr<Schema> {
    let closed = ObjectBuilder::new().additional_properties(Some(AdditionalProperties::FreeForm(false)));
    let add = |object: ObjectBuilder, key: VariantKey| {
        let off = of_type(SchemaType::AnyValue).enum_values(Some([Value::Bool(false), Value::Null]));
        let or_off = Schema::AnyOf(AnyOfBuilder::new().item(schema_of(&key.accepts)).item(off).build());
        object.property(key.name, if key.can_be_off { or_off } else { schema_of(&key.accepts) })
    };
    keys.into_iter().fold(closed, add).into()
}

fn of_type(kind: impl Into<SchemaType>) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(kind)
}

fn schema_of(accepts: &Accepts) -> Schema {
    let number = |low: i64, high: i64| of_type(Type::Integer).minimum(Some(low)).maximum(Some(high));
    let name = |names: &[&str]| of_type(Type::String).enum_values(Some(names.to_vec()));
    match *accepts {
        Accepts::Truth => of_type(Type::Boolean).into(),
        Accepts::Number(low, high) => number(low, high).into(),
        Accepts::Numbers { fewest, most, highest } => {
            ArrayBuilder::new().items(number(0, highest)).min_items(Some(fewest)).max_items(Some(most)).into()
        }
        Accepts::OneOf(ref names) => name(names).into(),
        Accepts::SomeOf(names) => ArrayBuilder::new().items(name(names)).into(),
        Accepts::Text(longest) => of_type(Type::String).max_length(Some(longest)).into(),
        Accepts::Colour => of_type(Type::String).description(Some("A CSS colour")).into(),
        Accepts::Like(_, example) => {
            of_type(SchemaType::AnyValue).description(Some(format!("Such as {example}"))).into()
        }
    }
}
