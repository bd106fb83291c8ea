//! How our own types go into a column, and come out of one.

use heatkart_table::Device;
use heatkart_table::protocol::PieceKind;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};

use crate::secret::Fingerprint;

/// A value from a crate that knows no SQLite.
pub(super) struct Sql<T>(pub T);

impl ToSql for Sql<Device> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.0.to_bytes().to_vec().into())
    }
}

impl FromSql for Sql<Device> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        FromSql::column_result(value).map(Device::from_bytes).map(Self)
    }
}

impl ToSql for Sql<PieceKind> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.0.name().into())
    }
}

impl FromSql for Sql<PieceKind> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let name = value.as_str()?;
        let kind = [PieceKind::Track, PieceKind::Variant].into_iter().find(|kind| kind.name() == name);
        kind.map(Self).ok_or(FromSqlError::InvalidType)
    }
}

impl ToSql for Fingerprint {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for Fingerprint {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        FromSql::column_result(value).map(Self)
    }
}
