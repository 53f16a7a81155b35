//! The plan for a fight.

use lockon::ops::advise;
use lockon::{Answer, Context, json};
use pyo3::prelude::*;

use crate::{context, in_pool, raised};

#[pyclass(module = "lockon._native", frozen)]
pub struct Plan(lockon::Plan);

#[pymethods]
impl Plan {
    /// Takes a request to `advise`, of which only the `fight` counts.
    #[new]
    fn new(py: Python<'_>, request: &str, data: Option<&str>) -> PyResult<Self> {
        let request: advise::Request = json::parse_file(request).and_then(|tree| json::read(&tree)).map_err(raised)?;
        in_pool(py, context(data)?, move |context| lockon::Plan::new(&request.fight, context)).map(Self)
    }

    fn answer(&self, py: Python<'_>) -> PyResult<String> {
        let plan = self.0.clone();
        in_pool(py, Context::new(), move |_| Ok(Answer::Fight(plan.answer()).to_json()))
    }

    fn advise(&self, py: Python<'_>, query: &str) -> PyResult<String> {
        let query: advise::Query = json::parse_file(query).and_then(|tree| json::read(&tree)).map_err(raised)?;
        let plan = self.0.clone();
        in_pool(py, Context::new(), move |context| Ok(Answer::Advise(plan.advise(&query, context)?).to_json()))
    }
}
