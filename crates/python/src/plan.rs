//! The plan for a fight.

use lockon::ops::{advise, fight};
use lockon::{Answer, Context, json};
use pyo3::prelude::*;

use crate::{context, in_pool, raised};

#[pyclass(module = "lockon._native", frozen)]
pub struct Plan {
    plan: lockon::Plan,
    request: fight::Request,
    /// It has kept the plan.
    context: Context,
}

#[pymethods]
impl Plan {
    /// Takes a request to `advise`, of which only the `fight` counts.
    #[new]
    fn new(py: Python<'_>, request: &str, data: Option<&str>) -> PyResult<Self> {
        let request: advise::Request = json::parse_file(request).and_then(|tree| json::read(&tree)).map_err(raised)?;
        let (asked, context) = (request.fight.clone(), context(data)?);
        let plan = in_pool(py, context.clone(), move |context| lockon::Plan::new(&asked, context))?;
        Ok(Self { plan, request: request.fight, context })
    }

    fn answer(&self, py: Python<'_>) -> PyResult<String> {
        let request = self.request.clone();
        in_pool(py, self.context.clone(), move |context| Ok(Answer::Fight(request.answer(context)?).to_json()))
    }

    fn advise(&self, py: Python<'_>, query: &str) -> PyResult<String> {
        let query: advise::Query = json::parse_file(query).and_then(|tree| json::read(&tree)).map_err(raised)?;
        let plan = self.plan.clone();
        in_pool(py, Context::new(), move |context| Ok(Answer::Advise(plan.advise(&query, context)?).to_json()))
    }
}
