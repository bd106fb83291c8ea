//! What the OpenAPI description says beyond its routes.

use heatkart_table::protocol::{ClientMessage, Problem};
use utoipa::OpenApi;
use utoipa::openapi::security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, Ref, ResponseBuilder};

#[derive(OpenApi)]
#[openapi(
    info(title = "heatkart", version = "1", description = "Tables, races and the workshop."),
    components(schemas(ClientMessage, Problem)),
    security(("cookie" = []), ("bearer" = []))
)]
struct Frame;

pub(super) fn frame() -> utoipa::openapi::OpenApi {
    Frame::openapi()
}

/// Adds what all routes share: how a device is named, and how it is refused.
pub(super) fn finish(mut description: utoipa::openapi::OpenApi) -> utoipa::openapi::OpenApi {
    let components = description.components.get_or_insert_default();
    let cookie = ApiKey::Cookie(ApiKeyValue::new(super::guard::COOKIE));
    components.add_security_scheme("cookie", SecurityScheme::ApiKey(cookie));
    components.add_security_scheme("bearer", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));

    let refusal = ResponseBuilder::new()
        .description("Refused, and nothing was changed")
        .content("application/json", Content::new(Some(Ref::from_schema_name("Problem"))))
        .build();
    for path in description.paths.paths.values_mut() {
        for operation in
            [&mut path.get, &mut path.post, &mut path.put, &mut path.delete].into_iter().flatten()
        {
            operation.responses.responses.insert("default".to_owned(), refusal.clone().into());
        }
    }
    description
}
