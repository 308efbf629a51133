# With a colon, a heading holds until the next one. Without, it holds for its sentence.
heading_chief_complaint:
  zh: [主诉]
  en: [chief complaint, presenting complaint, CC, reason for visit]
heading_present_illness:
  zh: [现病史, 病史摘要, 病例特点, 症状]
  en: [history of (present|presenting) (illness|complaint), HPI, presentation, subjective, symptoms, review of systems, ROS]
heading_past_history:
  zh: [既往史, 既往病史, 过去史, 手术史]
  en: [(past |)(medical|surgical) history, past history, physical history, PMH, PMHx, PSH, background]
heading_personal_history:
  zh: [个人史, 月经史, 婚育史, 月经婚育史, 流行病学史]
  en: [(social|personal|sexual|travel|menstrual) history, SHx]
heading_family_history:
  zh: [家族史]
  en: [family history, FH, FHx]
heading_medications:
  zh: [用药史, 目前用药, 用药]
  en: [medications, current medications, meds, drug history]
heading_allergies:
  zh: [过敏史, 药物过敏史]
  en: [allergies, drug allergies]
heading_denied:
  zh: [阴性症状, 阴性体征]
  en: [absent (findings|symptoms), pertinent negatives, negatives]
heading_examination:
  zh: [查体, 体格检查, 体检, 专科(检查|查体|情况), 入院查体, 妇科检查]
  en: [(physical |)(exam|examination), on (exam|examination), o/e, objective, vitals, vital signs]
heading_investigations:
  zh: [辅助检查, 实验室检查, 化验, 影像学检查, 辅检]
  en: [investigations, labs, laboratory (studies|results|tests|findings), imaging, results]
heading_assessment:
  zh: [初步诊断, 入院诊断, 诊断, 印象]
  en: [assessment, impression, diagnosis]
heading_plan:
  zh: [诊疗计划, 处理, 处置, 医嘱]
  en: [plan]
