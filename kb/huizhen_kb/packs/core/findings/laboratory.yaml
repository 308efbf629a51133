# Blood counts. An analyte's name with a value or a direction is read through analytes/, so it is not listed here.
leukocytosis:
  name: {zh: 白细胞增多, en: Leukocytosis}
  kind: lab
  test: cbc
  incidental: true
  zh: [血象(升高|偏高|高), 白细胞增多症]
  en: [leucocytosis]
  zh_normal: [血常规(均|基本|大致|)(正常|未见异常|未见明显异常|无异常)]
  en_normal: [(CBC|FBC|blood count) (is|was|) (normal|unremarkable), normal (CBC|FBC)]
  hpo: HP:0001974
marked_leukocytosis:
  name: {zh: 白细胞显著增多, en: Marked leukocytosis}
  kind: lab
  parents: [leukocytosis]
  test: cbc
  zh: [类白血病反应]
  en: [leukaemoid reaction]
extreme_leukocytosis:
  name: {zh: 白细胞极度增多, en: Hyperleukocytosis}
  kind: lab
  parents: [marked_leukocytosis]
  test: cbc
  zh: [高白细胞血症]
leukopenia:
  name: {zh: 白细胞减少, en: Leukopenia}
  kind: lab
  test: cbc
  en: [leucopenia, leukopenic]
  zh_normal: [血常规(均|基本|大致|)(正常|未见异常|未见明显异常|无异常)]
  en_normal: [(CBC|FBC|blood count) (is|was|) (normal|unremarkable), normal (CBC|FBC)]
  hpo: HP:0001882
neutrophilia:
  name: {zh: 中性粒细胞增多, en: Neutrophilia}
  kind: lab
  test: cbc
  incidental: true
  zh: [以中性粒细胞为主]
  en: [neutrophil predominance]
  hpo: HP:0011897
left_shift:
  name: {zh: 核左移, en: Left shift}
  kind: lab
  test: cbc
  zh: [中毒颗粒]
  en: [bandaemia, toxic granulation]
  hpo: HP:0032239
neutropenia:
  name: {zh: 中性粒细胞减少, en: Neutropenia}
  kind: lab
  test: cbc
  zh: [粒细胞减少]
  en: [neutropenic, granulocytopenia]
  hpo: HP:0001875
severe_neutropenia:
  name: {zh: 中性粒细胞重度减少, en: Severe neutropenia}
  kind: lab
  parents: [neutropenia]
  test: cbc
  zh: [粒缺]
lymphocytosis: {name: {zh: 淋巴细胞增多, en: Lymphocytosis}, kind: lab, test: cbc, incidental: true, hpo: "HP:0100827"}
marked_lymphocytosis:
  name: {zh: 淋巴细胞显著增多, en: Marked lymphocytosis}
  kind: lab
  parents: [lymphocytosis]
  test: cbc
lymphopenia:
  name: {zh: 淋巴细胞减少, en: Lymphopenia}
  kind: lab
  test: cbc
  incidental: true
  en: [lymphocytopenia]
  hpo: HP:0001888
atypical_lymphocytes:
  name: {zh: 异型淋巴细胞增多, en: Atypical lymphocytes}
  kind: lab
  test: cbc
  zh: [(异型|异形|反应性)淋巴细胞, 异淋]
  en: [reactive lymphocytes, atypical lymphocytosis]
monocytosis: {name: {zh: 单核细胞增多, en: Monocytosis}, kind: lab, test: cbc, incidental: true, hpo: "HP:0012311"}
eosinophilia: {name: {zh: 嗜酸性粒细胞增多, en: Eosinophilia}, kind: lab, test: cbc, hpo: "HP:0001880"}
marked_eosinophilia:
  name: {zh: 嗜酸性粒细胞显著增多, en: Hypereosinophilia}
  kind: lab
  parents: [eosinophilia]
  test: cbc
  hpo: HP:0032061
eosinopenia:
  name: {zh: 嗜酸性粒细胞减少, en: Eosinopenia}
  kind: lab
  test: cbc
  incidental: true
  zh: [嗜酸(性|)粒细胞消失]
basophilia: {name: {zh: 嗜碱性粒细胞增多, en: Basophilia}, kind: lab, test: cbc, hpo: "HP:0031807"}
anaemia:
  name: {zh: 贫血, en: Anaemia}
  kind: lab
  test: cbc
  incidental: true
  zh: [轻度贫血, 血虚]
  en: [anaemic]
  zh_normal: [血常规(均|基本|大致|)(正常|未见异常|未见明显异常|无异常)]
  en_normal: [(CBC|FBC|blood count) (is|was|) (normal|unremarkable), normal (CBC|FBC)]
  hpo: HP:0001903
moderate_anaemia:
  name: {zh: 中度贫血, en: Moderate anaemia}
  kind: lab
  parents: [anaemia]
  test: cbc
  zh: [中重度贫血]
severe_anaemia:
  name: {zh: 重度贫血, en: Severe anaemia}
  kind: lab
  parents: [moderate_anaemia]
  test: cbc
  zh: [(严重|极重度)贫血]
  en: [profound anaemia]
erythrocytosis:
  name: {zh: 红细胞增多, en: Erythrocytosis}
  kind: lab
  test: cbc
  zh: [血液浓缩]
  en: [polycythaemia, haemoconcentration]
  hpo: HP:0001901
microcytosis:
  name: {zh: 小红细胞, en: Microcytosis}
  kind: lab
  test: cbc
  zh: [小细胞(性|)(低色素|贫血), 红细胞体积(偏|)小]
  en: [microcytic]
  hpo: HP:0025066
macrocytosis:
  name: {zh: 大红细胞, en: Macrocytosis}
  kind: lab
  test: cbc
  zh: [大细胞(性|)贫血]
  en: [macrocytic, macro ovalocytes]
hypochromia:
  name: {zh: 低色素, en: Hypochromia}
  kind: lab
  test: cbc
  zh: [(中心|中央)淡染区扩大]
  en: [hypochromic]
  hpo: HP:0032231
raised_rdw:
  name: {zh: 红细胞分布宽度增大, en: Raised red cell distribution width}
  kind: lab
  test: cbc
  incidental: true
  zh: [红细胞大小不(等|一)]
  en: [anisocytosis]
thrombocytopenia:
  name: {zh: 血小板减少, en: Thrombocytopenia}
  kind: lab
  test: cbc
  en: [thrombocytopenic]
  zh_normal: [血常规(均|基本|大致|)(正常|未见异常|未见明显异常|无异常)]
  en_normal: [(CBC|FBC|blood count) (is|was|) (normal|unremarkable), normal (CBC|FBC)]
  hpo: HP:0001873
severe_thrombocytopenia:
  name: {zh: 血小板重度减少, en: Severe thrombocytopenia}
  kind: lab
  parents: [thrombocytopenia]
  test: cbc
thrombocytosis: {name: {zh: 血小板增多, en: Thrombocytosis}, kind: lab, test: cbc, incidental: true, hpo: "HP:0001894"}
marked_thrombocytosis:
  name: {zh: 血小板显著增多, en: Marked thrombocytosis}
  kind: lab
  parents: [thrombocytosis]
  test: cbc
pancytopenia:
  name: {zh: 全血细胞减少, en: Pancytopenia}
  kind: lab
  parents: [anaemia, leukopenia, thrombocytopenia]
  test: cbc
  zh: [(血|)三系(均|)(减少|降低|下降|减低)]
  en: [pancytopenic]
  hpo: HP:0001876
reticulocytosis: {name: {zh: 网织红细胞增多, en: Reticulocytosis}, kind: lab, test: reticulocytes, hpo: "HP:0001923"}
reticulocytopenia:
  name: {zh: 网织红细胞减少, en: Reticulocytopenia}
  kind: lab
  test: reticulocytes
  hpo: HP:0001896
low_haptoglobin: {name: {zh: 结合珠蛋白降低, en: Low haptoglobin}, kind: lab, test: haemolysis_screen}
coombs_positive: {name: {zh: 抗人球蛋白试验阳性, en: Positive Coombs test}, kind: lab, test: haemolysis_screen}
raised_hba2: {name: {zh: 血红蛋白A2升高, en: Raised haemoglobin A2}, kind: lab, test: haemolysis_screen}

# Coagulation
coagulopathy:
  name: {zh: 凝血功能异常, en: Coagulopathy}
  kind: lab
  test: coagulation
  zh: [凝血(功能|)(障碍|紊乱), 凝血异常]
  en: [(deranged|abnormal) (clotting|coagulation)]
  zh_normal: [凝血(功能|四项|)(正常|未见异常)]
  en_normal: [normal (coagulation|clotting), (coagulation|clotting) (studies|profile|screen) (is|are|was|were|) normal]
  hpo: HP:0003256
prolonged_pt:
  name: {zh: 凝血酶原时间延长, en: Prolonged prothrombin time}
  kind: lab
  parents: [coagulopathy]
  test: coagulation
  hpo: HP:0008151
very_high_inr:
  name: {zh: INR显著升高, en: Markedly raised INR}
  kind: lab
  parents: [prolonged_pt]
  test: coagulation
  en: [supratherapeutic INR]
prolonged_aptt: {name: {zh: APTT延长, en: Prolonged APTT}, kind: lab, parents: [coagulopathy], test: coagulation}
low_fibrinogen:
  name: {zh: 低纤维蛋白原血症, en: Hypofibrinogenaemia}
  kind: lab
  parents: [coagulopathy]
  test: coagulation
  hpo: HP:0011900
raised_fibrinogen: {name: {zh: 纤维蛋白原升高, en: Raised fibrinogen}, kind: lab, test: coagulation, incidental: true}
raised_fdp:
  name: {zh: 纤维蛋白降解产物升高, en: Raised fibrin degradation products}
  kind: lab
  test: coagulation
  zh: [3P试验阳性]
prolonged_bleeding_time: {name: {zh: 出血时间延长, en: Prolonged bleeding time}, kind: lab, hpo: "HP:0003010"}
low_factor_viii: {name: {zh: 凝血因子VIII活性降低, en: Low factor VIII}, kind: lab}
low_factor_ix: {name: {zh: 凝血因子IX活性降低, en: Low factor IX}, kind: lab}
low_vwf: {name: {zh: 血管性血友病因子降低, en: Low von Willebrand factor}, kind: lab}
raised_d_dimer: {name: {zh: D-二聚体升高, en: Raised D-dimer}, kind: lab, test: d_dimer, incidental: true}
very_high_d_dimer:
  name: {zh: D-二聚体显著升高, en: Markedly raised D-dimer}
  kind: lab
  parents: [raised_d_dimer]
  test: d_dimer

# Inflammation
raised_inflammatory_markers:
  name: {zh: 炎症指标升高, en: Raised inflammatory markers}
  kind: lab
  incidental: true
  zh: [(炎症|炎性|感染)(指标|标志物)(明显|均|)(升高|增高|偏高|高)]
  en: [(elevated|high) (inflammatory markers|acute phase reactants)]
  zh_normal: [(炎症|炎性|感染)指标(均|)正常]
  en_normal: [normal inflammatory markers, inflammatory markers (are|were|) normal]
raised_crp:
  name: {zh: C反应蛋白升高, en: Raised C-reactive protein}
  kind: lab
  parents: [raised_inflammatory_markers]
  test: crp
  incidental: true
very_high_crp:
  name: {zh: C反应蛋白显著升高, en: Markedly raised C-reactive protein}
  kind: lab
  parents: [raised_crp]
  test: crp
raised_esr:
  name: {zh: 血沉增快, en: Raised ESR}
  kind: lab
  parents: [raised_inflammatory_markers]
  test: esr
  incidental: true
very_high_esr: {name: {zh: 血沉显著增快, en: Markedly raised ESR}, kind: lab, parents: [raised_esr], test: esr}
raised_procalcitonin:
  name: {zh: 降钙素原升高, en: Raised procalcitonin}
  kind: lab
  parents: [raised_inflammatory_markers]
  test: procalcitonin
very_high_procalcitonin:
  name: {zh: 降钙素原显著升高, en: Markedly raised procalcitonin}
  kind: lab
  parents: [raised_procalcitonin]
  test: procalcitonin

# Liver and pancreas
abnormal_liver_tests:
  name: {zh: 肝功能异常, en: Abnormal liver tests}
  kind: lab
  test: liver_function
  incidental: true
  zh: [肝功(能|)(损害|受损|损伤|不好|不正常), 肝功异常]
  en: [(abnormal|deranged|elevated|raised) (LFTs|liver function)]
  zh_normal: [肝(肾|)功(能|)(均|基本|)(正常|未见异常|无异常)]
  en_normal: [normal (LFTs|liver function), (LFTs|liver function tests|liver function) (is|are|was|were|) normal]
raised_transaminases:
  name: {zh: 转氨酶升高, en: Raised transaminases}
  kind: lab
  parents: [abnormal_liver_tests]
  test: liver_function
  incidental: true
  en: [transaminitis]
marked_transaminases:
  name: {zh: 转氨酶显著升高, en: Markedly raised transaminases}
  kind: lab
  parents: [raised_transaminases]
  test: liver_function
extreme_transaminases:
  name: {zh: 转氨酶极度升高, en: Transaminases in the thousands}
  kind: lab
  parents: [marked_transaminases]
  test: liver_function
raised_alp:
  name: {zh: 碱性磷酸酶升高, en: Raised alkaline phosphatase}
  kind: lab
  test: liver_function
  incidental: true
raised_ggt:
  name: {zh: 谷氨酰转移酶升高, en: Raised gamma-glutamyl transferase}
  kind: lab
  parents: [abnormal_liver_tests]
  test: liver_function
  incidental: true
raised_bilirubin:
  name: {zh: 高胆红素血症, en: Hyperbilirubinaemia}
  kind: lab
  parents: [abnormal_liver_tests]
  test: liver_function
  hpo: HP:0002904
very_high_bilirubin:
  name: {zh: 胆红素显著升高, en: Markedly raised bilirubin}
  kind: lab
  parents: [raised_bilirubin]
  test: liver_function
raised_direct_bilirubin:
  name: {zh: 直接胆红素升高, en: Conjugated hyperbilirubinaemia}
  kind: lab
  parents: [raised_bilirubin]
  test: liver_function
  zh: [以(直接|结合)胆红素~为主]
  en: [direct hyperbilirubinaemia]
  hpo: HP:0002908
raised_indirect_bilirubin:
  name: {zh: 间接胆红素升高, en: Unconjugated hyperbilirubinaemia}
  kind: lab
  parents: [raised_bilirubin]
  test: liver_function
  zh: [以(间接|非结合|未结合)胆红素~为主]
  en: [indirect hyperbilirubinaemia]
  hpo: HP:0008282
raised_bile_acids: {name: {zh: 胆汁酸升高, en: Raised bile acids}, kind: lab, test: liver_function}
hypoalbuminaemia:
  name: {zh: 低白蛋白血症, en: Hypoalbuminaemia}
  kind: lab
  test: liver_function
  incidental: true
  zh: [低蛋白血症]
  en: [hypoproteinaemia]
  hpo: HP:0003073
severe_hypoalbuminaemia:
  name: {zh: 重度低白蛋白血症, en: Severe hypoalbuminaemia}
  kind: lab
  parents: [hypoalbuminaemia]
  test: liver_function
raised_globulin:
  name: {zh: 高球蛋白血症, en: Hyperglobulinaemia}
  kind: lab
  test: liver_function
  zh: [(白球比|白球比例|白球比值|A/G)倒置]
  en: [hypergammaglobulinaemia]
  hpo: HP:0010702
raised_ammonia: {name: {zh: 高氨血症, en: Hyperammonaemia}, kind: lab, test: ammonia, hpo: "HP:0001987"}
low_cholinesterase: {name: {zh: 胆碱酯酶活性降低, en: Low cholinesterase}, kind: lab, test: cholinesterase}
low_ceruloplasmin: {name: {zh: 铜蓝蛋白降低, en: Low ceruloplasmin}, kind: lab, test: ceruloplasmin}
raised_pancreatic_enzymes:
  name: {zh: 胰酶升高, en: Raised pancreatic enzymes}
  kind: lab
  test: amylase_lipase
  en: [elevated pancreatic enzymes]
raised_amylase:
  name: {zh: 高淀粉酶血症, en: Hyperamylasaemia}
  kind: lab
  parents: [raised_pancreatic_enzymes]
  test: amylase_lipase
  hpo: HP:0410288
raised_lipase:
  name: {zh: 脂肪酶升高, en: Raised lipase}
  kind: lab
  parents: [raised_pancreatic_enzymes]
  test: amylase_lipase
very_high_pancreatic_enzymes:
  name: {zh: 胰酶超过上限三倍, en: Pancreatic enzymes over three times the limit}
  kind: lab
  parents: [raised_pancreatic_enzymes]
  test: amylase_lipase
raised_ldh: {name: {zh: 乳酸脱氢酶升高, en: Raised lactate dehydrogenase}, kind: lab, incidental: true}
raised_gastrin: {name: {zh: 高胃泌素血症, en: Hypergastrinaemia}, kind: lab, hpo: "HP:0500167"}

# Kidney and electrolytes
raised_creatinine:
  name: {zh: 肌酐升高, en: Raised creatinine}
  kind: lab
  test: renal_function
  incidental: true
  zh: [肾功(能|)(异常|损害|受损|减退|下降|不全|不好), 氮质血症]
  en: [azotaemia, renal (impairment|insufficiency|dysfunction),
    (impaired|reduced|abnormal|worsening) (renal|kidney) function]
  zh_normal: [(肝|)肾功(能|)(均|基本|)(正常|未见异常|无异常)]
  en_normal: [normal (renal|kidney) function, (renal|kidney) function (is|was|) normal]
very_high_creatinine:
  name: {zh: 肌酐显著升高, en: Markedly raised creatinine}
  kind: lab
  parents: [raised_creatinine]
  test: renal_function
raised_urea: {name: {zh: 尿素升高, en: Raised urea}, kind: lab, test: renal_function, incidental: true}
low_egfr:
  name: {zh: 肾小球滤过率降低, en: Low glomerular filtration rate}
  kind: lab
  test: renal_function
  incidental: true
very_low_egfr:
  name: {zh: 肾小球滤过率重度降低, en: Severely reduced glomerular filtration rate}
  kind: lab
  parents: [low_egfr]
  test: renal_function
raised_uric_acid:
  name: {zh: 尿酸升高, en: Raised uric acid}
  kind: lab
  test: uric_acid
  incidental: true
  zh: [高尿酸]
hyponatraemia:
  name: {zh: 低钠血症, en: Hyponatraemia}
  kind: lab
  test: electrolytes
  incidental: true
  zh: [低钠, 低血钠]
  en: [hyponatraemic]
  zh_normal: [电解质(均|基本|)(正常|未见异常)]
  en_normal: [normal electrolytes, electrolytes (are|were|) normal]
  hpo: HP:0002902
severe_hyponatraemia:
  name: {zh: 重度低钠血症, en: Severe hyponatraemia}
  kind: lab
  parents: [hyponatraemia]
  test: electrolytes
hypernatraemia:
  name: {zh: 高钠血症, en: Hypernatraemia}
  kind: lab
  test: electrolytes
  zh: [高血钠]
  en: [hypernatraemic]
  zh_normal: [电解质(均|基本|)(正常|未见异常)]
  en_normal: [normal electrolytes, electrolytes (are|were|) normal]
  hpo: HP:0003228
hypokalaemia:
  name: {zh: 低钾血症, en: Hypokalaemia}
  kind: lab
  test: electrolytes
  incidental: true
  zh: [低钾, 低血钾, 缺钾]
  en: [hypokalaemic]
  zh_normal: [电解质(均|基本|)(正常|未见异常)]
  en_normal: [normal electrolytes, electrolytes (are|were|) normal]
  hpo: HP:0002900
severe_hypokalaemia:
  name: {zh: 重度低钾血症, en: Severe hypokalaemia}
  kind: lab
  parents: [hypokalaemia]
  test: electrolytes
hyperkalaemia:
  name: {zh: 高钾血症, en: Hyperkalaemia}
  kind: lab
  test: electrolytes
  zh: [高钾, 高血钾]
  en: [hyperkalaemic]
  zh_normal: [电解质(均|基本|)(正常|未见异常)]
  en_normal: [normal electrolytes, electrolytes (are|were|) normal]
  hpo: HP:0002153
severe_hyperkalaemia:
  name: {zh: 重度高钾血症, en: Severe hyperkalaemia}
  kind: lab
  parents: [hyperkalaemia]
  test: electrolytes
hypochloraemia:
  name: {zh: 低氯血症, en: Hypochloraemia}
  kind: lab
  test: electrolytes
  incidental: true
  zh: [低氯]
  en: [hypochloraemic]
  hpo: HP:0003113
hyperchloraemia:
  name: {zh: 高氯血症, en: Hyperchloraemia}
  kind: lab
  test: electrolytes
  incidental: true
  zh: [高氯]
  en: [hyperchloraemic]
  hpo: HP:0011423
hypocalcaemia:
  name: {zh: 低钙血症, en: Hypocalcaemia}
  kind: lab
  test: calcium_phosphate
  incidental: true
  zh: [低钙, 低血钙]
  en: [hypocalcaemic]
  hpo: HP:0002901
severe_hypocalcaemia:
  name: {zh: 重度低钙血症, en: Severe hypocalcaemia}
  kind: lab
  parents: [hypocalcaemia]
  test: calcium_phosphate
hypercalcaemia:
  name: {zh: 高钙血症, en: Hypercalcaemia}
  kind: lab
  test: calcium_phosphate
  zh: [高血钙]
  en: [hypercalcaemic]
  hpo: HP:0003072
severe_hypercalcaemia:
  name: {zh: 重度高钙血症, en: Severe hypercalcaemia}
  kind: lab
  parents: [hypercalcaemia]
  test: calcium_phosphate
hypophosphataemia:
  name: {zh: 低磷血症, en: Hypophosphataemia}
  kind: lab
  test: calcium_phosphate
  incidental: true
  zh: [低血磷]
  hpo: HP:0002148
hyperphosphataemia:
  name: {zh: 高磷血症, en: Hyperphosphataemia}
  kind: lab
  test: calcium_phosphate
  zh: [高血磷]
  hpo: HP:0002905
hypomagnesaemia:
  name: {zh: 低镁血症, en: Hypomagnesaemia}
  kind: lab
  test: calcium_phosphate
  incidental: true
  zh: [低血镁]
  hpo: HP:0002917
hypermagnesaemia:
  name: {zh: 高镁血症, en: Hypermagnesaemia}
  kind: lab
  test: calcium_phosphate
  zh: [高血镁]
  hpo: HP:0002918
raised_osmolality:
  name: {zh: 血浆渗透压升高, en: Raised plasma osmolality}
  kind: lab
  test: osmolality
  en: [hyperosmolality]
low_osmolality:
  name: {zh: 血浆渗透压降低, en: Low plasma osmolality}
  kind: lab
  test: osmolality
  en: [hypo osmolality]
dilute_urine:
  name: {zh: 尿比重或渗透压降低, en: Dilute urine}
  kind: lab
  test: osmolality
  zh: [低比重尿, 低渗尿]
  en: [hyposthenuria]
concentrated_urine:
  name: {zh: 尿比重或渗透压升高, en: High urine specific gravity or osmolality}
  kind: lab
  test: osmolality
  incidental: true

# Gases and acid-base
acidosis:
  name: {zh: 酸中毒, en: Acidosis}
  kind: lab
  test: blood_gas
  zh: [酸血症]
  en: [acidaemia, acidotic]
  hpo: HP:0001941
severe_acidosis: {name: {zh: 重度酸中毒, en: Severe acidosis}, kind: lab, parents: [acidosis], test: blood_gas}
metabolic_acidosis:
  name: {zh: 代谢性酸中毒, en: Metabolic acidosis}
  kind: lab
  parents: [acidosis]
  test: blood_gas
  zh: [代酸]
  hpo: HP:0001942
raised_anion_gap:
  name: {zh: 阴离子间隙增大, en: Raised anion gap}
  kind: lab
  test: blood_gas
  en: [anion gap (metabolic|) acidosis]
alkalosis:
  name: {zh: 碱中毒, en: Alkalosis}
  kind: lab
  test: blood_gas
  zh: [碱血症]
  en: [alkalaemia]
  hpo: HP:0001948
metabolic_alkalosis:
  name: {zh: 代谢性碱中毒, en: Metabolic alkalosis}
  kind: lab
  parents: [alkalosis]
  test: blood_gas
  zh: [代碱]
  hpo: HP:0200114
low_bicarbonate: {name: {zh: 碳酸氢根降低, en: Low bicarbonate}, kind: lab, test: blood_gas}
raised_bicarbonate: {name: {zh: 碳酸氢根升高, en: Raised bicarbonate}, kind: lab, test: blood_gas}
hypercapnia:
  name: {zh: 高碳酸血症, en: Hypercapnia}
  kind: lab
  test: blood_gas
  zh: [(二氧化碳|CO2)潴留, 呼吸性酸中毒, 呼酸]
  en: [hypercarbia, hypercapnic, respiratory acidosis, (CO2|carbon dioxide) retention]
  hpo: HP:0012416
hypocapnia:
  name: {zh: 低碳酸血症, en: Hypocapnia}
  kind: lab
  test: blood_gas
  zh: [呼吸性碱中毒, 呼碱]
  en: [respiratory alkalosis]
  hpo: HP:0012417
raised_carboxyhaemoglobin: {name: {zh: 碳氧血红蛋白升高, en: Raised carboxyhaemoglobin}, kind: lab, test: blood_gas}
raised_methaemoglobin: {name: {zh: 高铁血红蛋白升高, en: Raised methaemoglobin}, kind: lab, test: blood_gas}
raised_lactate: {name: {zh: 高乳酸血症, en: Raised lactate}, kind: lab, test: lactate, en: [hyperlactataemia]}
very_high_lactate:
  name: {zh: 乳酸显著升高, en: Markedly raised lactate}
  kind: lab
  parents: [raised_lactate]
  test: lactate

# Heart and muscle
raised_cardiac_markers: {name: {zh: 心肌损伤标志物升高, en: Raised cardiac markers}, kind: lab, test: troponin}
raised_troponin:
  name: {zh: 肌钙蛋白升高, en: Raised troponin}
  kind: lab
  parents: [raised_cardiac_markers]
  test: troponin
  en: [troponin (leak|rise)]
very_high_troponin:
  name: {zh: 肌钙蛋白显著升高, en: Markedly raised troponin}
  kind: lab
  parents: [raised_troponin]
  test: troponin
raised_ck_mb:
  name: {zh: 肌酸激酶同工酶升高, en: Raised CK-MB}
  kind: lab
  parents: [raised_cardiac_markers]
  test: cardiac_enzymes
raised_myoglobin: {name: {zh: 肌红蛋白升高, en: Raised myoglobin}, kind: lab, test: cardiac_enzymes}
raised_ck: {name: {zh: 肌酸激酶升高, en: Raised creatine kinase}, kind: lab, test: creatine_kinase}
very_high_ck:
  name: {zh: 肌酸激酶显著升高, en: Markedly raised creatine kinase}
  kind: lab
  parents: [raised_ck]
  test: creatine_kinase
raised_bnp: {name: {zh: 利钠肽升高, en: Raised natriuretic peptide}, kind: lab, test: bnp}
very_high_bnp:
  name: {zh: 利钠肽显著升高, en: Markedly raised natriuretic peptide}
  kind: lab
  parents: [raised_bnp]
  test: bnp

# Glucose, lipids, iron and vitamins
hyperglycaemia:
  name: {zh: 高血糖, en: Hyperglycaemia}
  kind: lab
  test: glucose
  incidental: true
  en: [hyperglycaemic]
  hpo: HP:0003074
marked_hyperglycaemia:
  name: {zh: 血糖明显升高, en: Marked hyperglycaemia}
  kind: lab
  parents: [hyperglycaemia]
  test: glucose
severe_hyperglycaemia:
  name: {zh: 血糖重度升高, en: Severe hyperglycaemia}
  kind: lab
  parents: [marked_hyperglycaemia]
  test: glucose
extreme_hyperglycaemia:
  name: {zh: 血糖极度升高, en: Extreme hyperglycaemia}
  kind: lab
  parents: [severe_hyperglycaemia]
  test: glucose
hypoglycaemia: {name: {zh: 低血糖, en: Hypoglycaemia}, kind: lab, test: glucose, en: [hypoglycaemic], hpo: "HP:0001943"}
raised_hba1c: {name: {zh: 糖化血红蛋白升高, en: Raised HbA1c}, kind: lab, test: hba1c, incidental: true}
ketosis: {name: {zh: 酮症, en: Ketosis}, kind: lab, test: ketones, zh: [酮血症], en: [ketonaemia], hpo: "HP:0001946"}
low_c_peptide: {name: {zh: C肽降低, en: Low C-peptide}, kind: lab, test: insulin_c_peptide}
raised_insulin: {name: {zh: 高胰岛素血症, en: Hyperinsulinaemia}, kind: lab, test: insulin_c_peptide, hpo: "HP:0000842"}
islet_antibodies_positive:
  name: {zh: 胰岛自身抗体阳性, en: Positive islet autoantibodies}
  kind: lab
  test: insulin_c_peptide
raised_cholesterol: {name: {zh: 胆固醇升高, en: Raised cholesterol}, kind: lab, test: lipids, incidental: true}
raised_triglycerides: {name: {zh: 甘油三酯升高, en: Raised triglycerides}, kind: lab, test: lipids, incidental: true}
very_high_triglycerides:
  name: {zh: 甘油三酯重度升高, en: Severely raised triglycerides}
  kind: lab
  parents: [raised_triglycerides]
  test: lipids
  zh: [乳糜血]
  en: [lipaemic (serum|sample)]
low_hdl:
  name: {zh: 高密度脂蛋白降低, en: Low HDL cholesterol}
  kind: lab
  test: lipids
  incidental: true
  hpo: HP:0003233
low_ferritin: {name: {zh: 铁蛋白降低, en: Low ferritin}, kind: lab, test: iron_studies}
raised_ferritin:
  name: {zh: 铁蛋白升高, en: Raised ferritin}
  kind: lab
  test: iron_studies
  incidental: true
  en: [hyperferritinaemia]
very_high_ferritin:
  name: {zh: 铁蛋白显著升高, en: Markedly raised ferritin}
  kind: lab
  parents: [raised_ferritin]
  test: iron_studies
low_iron: {name: {zh: 血清铁降低, en: Low serum iron}, kind: lab, test: iron_studies, hpo: "HP:0040303"}
raised_iron: {name: {zh: 血清铁升高, en: Raised serum iron}, kind: lab, test: iron_studies}
raised_tibc: {name: {zh: 总铁结合力升高, en: Raised iron-binding capacity}, kind: lab, test: iron_studies}
low_tibc: {name: {zh: 总铁结合力降低, en: Low iron-binding capacity}, kind: lab, test: iron_studies}
low_transferrin_saturation:
  name: {zh: 转铁蛋白饱和度降低, en: Low transferrin saturation}
  kind: lab
  test: iron_studies
raised_transferrin_saturation:
  name: {zh: 转铁蛋白饱和度升高, en: Raised transferrin saturation}
  kind: lab
  test: iron_studies
low_b12: {name: {zh: 维生素B12降低, en: Low vitamin B12}, kind: lab, test: b12_folate}
low_folate: {name: {zh: 叶酸降低, en: Low folate}, kind: lab, test: b12_folate}
raised_homocysteine:
  name: {zh: 高同型半胱氨酸血症, en: Hyperhomocysteinaemia}
  kind: lab
  test: b12_folate
  incidental: true
low_vitamin_d: {name: {zh: 维生素D降低, en: Low vitamin D}, kind: lab, test: vitamin_d, incidental: true}

# Hormones
raised_tsh:
  name: {zh: 促甲状腺激素升高, en: Raised TSH}
  kind: lab
  test: thyroid_function
  zh_normal: [(甲功|甲状腺功能)(均|)(正常|未见异常)]
  en_normal: [euthyroid, normal thyroid function, thyroid function (tests|) (is|are|was|were|) normal]
low_tsh:
  name: {zh: 促甲状腺激素降低, en: Low TSH}
  kind: lab
  test: thyroid_function
  zh_normal: [(甲功|甲状腺功能)(均|)(正常|未见异常)]
  en_normal: [euthyroid, normal thyroid function, thyroid function (tests|) (is|are|was|were|) normal]
raised_thyroid_hormone:
  name: {zh: 甲状腺激素升高, en: Raised thyroid hormone}
  kind: lab
  test: thyroid_function
  zh_normal: [(甲功|甲状腺功能)(均|)(正常|未见异常)]
  en_normal: [euthyroid, normal thyroid function, thyroid function (tests|) (is|are|was|were|) normal]
low_thyroid_hormone:
  name: {zh: 甲状腺激素降低, en: Low thyroid hormone}
  kind: lab
  test: thyroid_function
  zh_normal: [(甲功|甲状腺功能)(均|)(正常|未见异常)]
  en_normal: [euthyroid, normal thyroid function, thyroid function (tests|) (is|are|was|were|) normal]
tpo_antibody_positive:
  name: {zh: 甲状腺过氧化物酶或球蛋白抗体阳性, en: Positive thyroid peroxidase or thyroglobulin antibody}
  kind: lab
  test: thyroid_antibodies
trab_positive:
  name: {zh: 促甲状腺激素受体抗体阳性, en: Positive TSH receptor antibody}
  kind: lab
  test: thyroid_antibodies
raised_pth: {name: {zh: 甲状旁腺激素升高, en: Raised parathyroid hormone}, kind: lab, test: pth}
low_pth: {name: {zh: 甲状旁腺激素降低, en: Low parathyroid hormone}, kind: lab, test: pth, hpo: "HP:0000829"}
raised_cortisol:
  name: {zh: 皮质醇升高, en: Raised cortisol}
  kind: lab
  test: cortisol
  zh: [皮质醇~节律(消失|紊乱)]
  en: [hypercortisolaemia]
low_cortisol: {name: {zh: 皮质醇降低, en: Low cortisol}, kind: lab, test: cortisol}
raised_acth: {name: {zh: 促肾上腺皮质激素升高, en: Raised ACTH}, kind: lab, test: cortisol}
low_acth: {name: {zh: 促肾上腺皮质激素降低, en: Low ACTH}, kind: lab, test: cortisol}
raised_aldosterone: {name: {zh: 醛固酮升高, en: Raised aldosterone}, kind: lab, test: aldosterone_renin}
low_renin: {name: {zh: 肾素降低, en: Low renin}, kind: lab, test: aldosterone_renin}
raised_renin: {name: {zh: 肾素升高, en: Raised renin}, kind: lab, test: aldosterone_renin}
raised_metanephrines:
  name: {zh: 儿茶酚胺或其代谢物升高, en: Raised catecholamines or metanephrines}
  kind: lab
  test: metanephrines
raised_prolactin: {name: {zh: 泌乳素升高, en: Raised prolactin}, kind: lab, test: sex_hormones}
raised_fsh: {name: {zh: 卵泡刺激素升高, en: Raised FSH}, kind: lab, test: sex_hormones}
low_gonadotrophins: {name: {zh: 促性腺激素降低, en: Low gonadotrophins}, kind: lab, test: sex_hormones}
raised_lh: {name: {zh: 黄体生成素升高, en: Raised LH}, kind: lab, test: sex_hormones}
raised_testosterone:
  name: {zh: 雄激素升高, en: Raised androgens}
  kind: lab
  test: sex_hormones
  zh: [高雄激素血症]
  en: [hyperandrogenaemia]
low_testosterone: {name: {zh: 睾酮降低, en: Low testosterone}, kind: lab, test: sex_hormones}
low_oestradiol: {name: {zh: 雌二醇降低, en: Low oestradiol}, kind: lab, test: sex_hormones}
low_progesterone: {name: {zh: 孕酮降低, en: Low progesterone}, kind: lab, test: sex_hormones}
raised_growth_hormone:
  name: {zh: 生长激素或IGF-1升高, en: Raised growth hormone or IGF-1}
  kind: lab
  test: growth_hormone
low_growth_hormone: {name: {zh: 生长激素或IGF-1降低, en: Low growth hormone or IGF-1}, kind: lab, test: growth_hormone}
hcg_positive:
  name: {zh: 妊娠试验阳性, en: Positive pregnancy test}
  kind: lab
  test: hcg
  zh: [(验孕棒|早孕试纸|试纸)~(两条杠|两道杠|双杠|两条线)]
very_high_hcg: {name: {zh: hCG异常升高, en: Very high hCG}, kind: lab, parents: [hcg_positive], test: hcg}

# Immunology
ana_positive: {name: {zh: 抗核抗体阳性, en: Positive antinuclear antibody}, kind: lab, test: ana}
dsdna_positive: {name: {zh: 抗双链DNA抗体阳性, en: Positive anti-dsDNA}, kind: lab, test: ana}
anti_sm_positive: {name: {zh: 抗Sm抗体阳性, en: Positive anti-Smith}, kind: lab, test: ana}
anti_ssa_positive: {name: {zh: 抗SSA抗体阳性, en: Positive anti-Ro}, kind: lab, test: ana}
anti_ssb_positive: {name: {zh: 抗SSB抗体阳性, en: Positive anti-La}, kind: lab, test: ana}
anti_rnp_positive: {name: {zh: 抗RNP抗体阳性, en: Positive anti-RNP}, kind: lab, test: ana}
anti_scl70_positive: {name: {zh: 抗Scl-70抗体阳性, en: Positive anti-Scl-70}, kind: lab, test: ana}
anticentromere_positive: {name: {zh: 抗着丝点抗体阳性, en: Positive anticentromere antibody}, kind: lab, test: ana}
myositis_antibody_positive: {name: {zh: 肌炎特异性抗体阳性, en: Positive myositis antibody}, kind: lab, test: ana}
rf_positive: {name: {zh: 类风湿因子阳性, en: Positive rheumatoid factor}, kind: lab, test: rf_ccp}
anti_ccp_positive: {name: {zh: 抗CCP抗体阳性, en: Positive anti-CCP}, kind: lab, test: rf_ccp}
anca_positive: {name: {zh: ANCA阳性, en: Positive ANCA}, kind: lab, test: anca}
pr3_anca_positive: {name: {zh: PR3-ANCA阳性, en: Positive PR3-ANCA}, kind: lab, parents: [anca_positive], test: anca}
mpo_anca_positive: {name: {zh: MPO-ANCA阳性, en: Positive MPO-ANCA}, kind: lab, parents: [anca_positive], test: anca}
antiphospholipid_positive:
  name: {zh: 抗磷脂抗体阳性, en: Positive antiphospholipid antibody}
  kind: lab
  test: antiphospholipid_antibodies
hla_b27_positive: {name: {zh: HLA-B27阳性, en: Positive HLA-B27}, kind: lab, test: hla_b27}
low_complement: {name: {zh: 低补体血症, en: Hypocomplementaemia}, kind: lab, test: complement}
raised_aso: {name: {zh: 抗链球菌溶血素O升高, en: Raised antistreptolysin O}, kind: lab, test: aso}
ama_positive:
  name: {zh: 抗线粒体抗体阳性, en: Positive antimitochondrial antibody}
  kind: lab
  test: liver_autoantibodies
smooth_muscle_antibody_positive:
  name: {zh: 抗平滑肌抗体阳性, en: Positive smooth muscle antibody}
  kind: lab
  test: liver_autoantibodies
raised_igg: {name: {zh: IgG升高, en: Raised IgG}, kind: lab, test: immunoglobulins}
raised_igg4: {name: {zh: IgG4升高, en: Raised IgG4}, kind: lab, test: immunoglobulins}
raised_iga: {name: {zh: IgA升高, en: Raised IgA}, kind: lab, test: immunoglobulins}
raised_igm: {name: {zh: IgM升高, en: Raised IgM}, kind: lab, test: immunoglobulins}
raised_ige: {name: {zh: IgE升高, en: Raised IgE}, kind: lab, test: immunoglobulins, incidental: true}
low_immunoglobulins:
  name: {zh: 低丙种球蛋白血症, en: Hypogammaglobulinaemia}
  kind: lab
  test: immunoglobulins
  hpo: HP:0004313
paraprotein:
  name: {zh: M蛋白, en: Paraprotein}
  kind: lab
  test: protein_electrophoresis
  zh: [单克隆(免疫球蛋白|条带|轻链), M(带|峰)]
  en: [M (protein|spike|band), monoclonal (protein|band|spike)]
bence_jones_protein:
  name: {zh: 尿本周蛋白阳性, en: Bence Jones proteinuria}
  kind: lab
  test: protein_electrophoresis
  hpo: HP:0030156
anti_gbm_positive: {name: {zh: 抗肾小球基底膜抗体阳性, en: Positive anti-GBM antibody}, kind: lab}
pla2r_positive: {name: {zh: 抗磷脂酶A2受体抗体阳性, en: Positive PLA2R antibody}, kind: lab}
achr_antibody_positive: {name: {zh: 乙酰胆碱受体抗体阳性, en: Positive acetylcholine receptor antibody}, kind: lab}
aqp4_positive: {name: {zh: 水通道蛋白4抗体阳性, en: Positive aquaporin-4 antibody}, kind: lab}
nmdar_antibody_positive: {name: {zh: 抗NMDA受体抗体阳性, en: Positive NMDA receptor antibody}, kind: lab}
coeliac_serology_positive: {name: {zh: 乳糜泻抗体阳性, en: Positive coeliac serology}, kind: lab}
intrinsic_factor_antibody_positive:
  name: {zh: 内因子或壁细胞抗体阳性, en: Positive intrinsic factor or parietal cell antibody}
  kind: lab
raised_ace: {name: {zh: 血管紧张素转换酶升高, en: Raised angiotensin-converting enzyme}, kind: lab}
raised_ada: {name: {zh: 腺苷脱氨酶升高, en: Raised adenosine deaminase}, kind: lab}
raised_tryptase: {name: {zh: 类胰蛋白酶升高, en: Raised tryptase}, kind: lab}
raised_blood_lead: {name: {zh: 血铅升高, en: Raised blood lead}, kind: lab}
raised_blood_alcohol: {name: {zh: 血乙醇升高, en: Raised blood alcohol}, kind: lab}

# Serology, antigens and nucleic acids
hbsag_positive:
  name: {zh: 乙肝表面抗原阳性, en: Positive HBsAg}
  kind: lab
  test: hepatitis_serology
  incidental: true
  zh: [大三阳, 小三阳]
hbeag_positive: {name: {zh: 乙肝e抗原阳性, en: Positive HBeAg}, kind: lab, test: hepatitis_serology}
hbc_igm_positive: {name: {zh: 乙肝核心抗体IgM阳性, en: Positive anti-HBc IgM}, kind: lab, test: hepatitis_serology}
hbv_dna_positive: {name: {zh: 乙肝病毒DNA阳性, en: Detectable HBV DNA}, kind: lab, test: hepatitis_serology}
hav_igm_positive: {name: {zh: 甲肝IgM抗体阳性, en: Positive hepatitis A IgM}, kind: lab, test: hepatitis_serology}
hcv_positive:
  name: {zh: 丙肝抗体或核酸阳性, en: Positive hepatitis C antibody or RNA}
  kind: lab
  test: hepatitis_serology
hev_positive:
  name: {zh: 戊肝抗体或核酸阳性, en: Positive hepatitis E antibody or RNA}
  kind: lab
  test: hepatitis_serology
hiv_positive: {name: {zh: HIV抗体阳性, en: Positive HIV test}, kind: lab, test: hiv_test}
low_cd4: {name: {zh: CD4细胞减少, en: Low CD4 count}, kind: lab}
very_low_cd4: {name: {zh: CD4细胞重度减少, en: Very low CD4 count}, kind: lab, parents: [low_cd4]}
syphilis_serology_positive:
  name: {zh: 梅毒血清学阳性, en: Positive syphilis serology}
  kind: lab
  test: syphilis_serology
tuberculin_or_igra_positive:
  name: {zh: 结核菌素或γ-干扰素释放试验阳性, en: Positive tuberculin test or IGRA}
  kind: lab
  test: tuberculin_or_igra
influenza_test_positive:
  name: {zh: 流感病毒检测阳性, en: Positive influenza test}
  kind: lab
  test: respiratory_pathogens
sars_cov_2_positive:
  name: {zh: 新冠病毒检测阳性, en: Positive SARS-CoV-2 test}
  kind: lab
  test: respiratory_pathogens
rsv_positive: {name: {zh: 呼吸道合胞病毒检测阳性, en: Positive RSV test}, kind: lab, test: respiratory_pathogens}
mycoplasma_positive:
  name: {zh: 肺炎支原体检测阳性, en: Positive Mycoplasma pneumoniae test}
  kind: lab
  test: respiratory_pathogens
  zh: [支原体感染]
legionella_positive: {name: {zh: 军团菌检测阳性, en: Positive Legionella test}, kind: lab, test: respiratory_pathogens}
ebv_positive: {name: {zh: EB病毒检测阳性, en: Positive EBV test}, kind: lab, test: ebv_cmv_serology}
cmv_positive: {name: {zh: 巨细胞病毒检测阳性, en: Positive CMV test}, kind: lab, test: ebv_cmv_serology}
beta_d_glucan_positive: {name: {zh: G试验阳性, en: Positive beta-D-glucan}, kind: lab, test: fungal_markers}
galactomannan_positive: {name: {zh: GM试验阳性, en: Positive galactomannan}, kind: lab, test: fungal_markers}
cryptococcal_antigen_positive:
  name: {zh: 隐球菌抗原阳性, en: Positive cryptococcal antigen}
  kind: lab
  test: fungal_markers
h_pylori_positive:
  name: {zh: 幽门螺杆菌阳性, en: Positive Helicobacter pylori test}
  kind: lab
  test: h_pylori_test
  incidental: true
strep_test_positive: {name: {zh: 链球菌抗原阳性, en: Positive rapid strep test}, kind: lab}
widal_positive: {name: {zh: 肥达反应阳性, en: Positive Widal test}, kind: lab}
weil_felix_positive: {name: {zh: 外斐反应阳性, en: Positive Weil-Felix test}, kind: lab}
brucella_serology_positive: {name: {zh: 布鲁菌凝集试验阳性, en: Positive Brucella serology}, kind: lab}
dengue_test_positive: {name: {zh: 登革病毒检测阳性, en: Positive dengue test}, kind: lab}
hantavirus_positive: {name: {zh: 汉坦病毒抗体阳性, en: Positive hantavirus antibody}, kind: lab}
hpv_positive: {name: {zh: HPV阳性, en: Positive HPV test}, kind: lab}

# Tumour markers
raised_cea: {name: {zh: 癌胚抗原升高, en: Raised CEA}, kind: lab, test: tumour_markers}
raised_ca199: {name: {zh: CA19-9升高, en: Raised CA 19-9}, kind: lab, test: tumour_markers}
raised_ca125: {name: {zh: CA125升高, en: Raised CA-125}, kind: lab, test: tumour_markers}
raised_ca153: {name: {zh: CA15-3升高, en: Raised CA 15-3}, kind: lab, test: tumour_markers}
raised_nse: {name: {zh: 神经元特异性烯醇化酶升高, en: Raised neuron-specific enolase}, kind: lab, test: tumour_markers}
raised_scc_antigen:
  name: {zh: 鳞癌抗原或CYFRA21-1升高, en: Raised SCC antigen or CYFRA 21-1}
  kind: lab
  test: tumour_markers
raised_calcitonin: {name: {zh: 降钙素升高, en: Raised calcitonin}, kind: lab, test: tumour_markers}
raised_afp: {name: {zh: 甲胎蛋白升高, en: Raised alpha-fetoprotein}, kind: lab, test: afp}
very_high_afp:
  name: {zh: 甲胎蛋白显著升高, en: Markedly raised alpha-fetoprotein}
  kind: lab
  parents: [raised_afp]
  test: afp
raised_psa: {name: {zh: 前列腺特异性抗原升高, en: Raised PSA}, kind: lab, test: psa}
very_high_psa:
  name: {zh: 前列腺特异性抗原显著升高, en: Markedly raised PSA}
  kind: lab
  parents: [raised_psa]
  test: psa

# Urine
proteinuria:
  name: {zh: 蛋白尿, en: Proteinuria}
  kind: lab
  test: urinalysis
  zh: [尿(中|里)有蛋白]
  en: [albuminuria, protein in urine]
  zh_normal: [尿常规(均|)(正常|未见异常|未见明显异常|无异常)]
  en_normal: [urinalysis (is|was|) (normal|unremarkable|negative), normal urinalysis]
  hpo: HP:0000093
heavy_proteinuria:
  name: {zh: 大量蛋白尿, en: Heavy proteinuria}
  kind: lab
  parents: [proteinuria]
  test: urinalysis
  zh: [肾病(范围|水平)蛋白尿]
  en: [(nephrotic range|massive) proteinuria]
  hpo: HP:0012597
microalbuminuria: {name: {zh: 微量白蛋白尿, en: Microalbuminuria}, kind: lab, test: urinalysis, hpo: "HP:0012594"}
microscopic_haematuria:
  name: {zh: 镜下血尿, en: Microscopic haematuria}
  kind: lab
  test: urinalysis
  en: [microhaematuria, non visible haematuria]
  zh_normal: [尿常规(均|)(正常|未见异常|未见明显异常|无异常)]
  en_normal: [urinalysis (is|was|) (normal|unremarkable|negative), normal urinalysis]
  hpo: HP:0002907
dysmorphic_red_cells:
  name: {zh: 变形红细胞尿, en: Dysmorphic red cells in urine}
  kind: lab
  parents: [microscopic_haematuria]
  test: urinalysis
  zh: [(变形|畸形|异形|多形性)红细胞, 肾小球源性血尿]
  en: [dysmorphic (red|RBCs|erythrocytes)]
pyuria:
  name: {zh: 白细胞尿, en: Pyuria}
  kind: lab
  test: urinalysis
  zh: [脓尿]
  en: [leukocyturia]
  zh_normal: [尿常规(均|)(正常|未见异常|未见明显异常|无异常)]
  en_normal: [urinalysis (is|was|) (normal|unremarkable|negative), normal urinalysis]
  hpo: HP:0012085
nitrite_positive: {name: {zh: 尿亚硝酸盐阳性, en: Urine nitrite positive}, kind: lab, test: urinalysis}
bacteriuria:
  name: {zh: 菌尿, en: Bacteriuria}
  kind: lab
  test: urinalysis
  zh: [细菌尿]
  en: [bacteria in urine]
  hpo: HP:0012461
glycosuria: {name: {zh: 尿糖阳性, en: Glycosuria}, kind: lab, test: urinalysis, en: [glucosuria], hpo: "HP:0003076"}
ketonuria:
  name: {zh: 酮尿, en: Ketonuria}
  kind: lab
  parents: [ketosis]
  test: urinalysis
  en: [ketones in urine]
  hpo: HP:0002919
bilirubinuria: {name: {zh: 胆红素尿, en: Bilirubinuria}, kind: lab, test: urinalysis, hpo: "HP:0031811"}
raised_urobilinogen: {name: {zh: 尿胆原升高, en: Raised urobilinogen}, kind: lab, test: urinalysis}
urinary_casts: {name: {zh: 管型尿, en: Urinary casts}, kind: lab, test: urinalysis, zh: [尿管型], hpo: "HP:0012615"}
red_cell_casts:
  name: {zh: 红细胞管型, en: Red cell casts}
  kind: lab
  parents: [urinary_casts]
  test: urinalysis
  en: [(RBC|red blood cell|erythrocyte) casts]
white_cell_casts:
  name: {zh: 白细胞管型, en: White cell casts}
  kind: lab
  parents: [urinary_casts]
  test: urinalysis
  en: [(WBC|white blood cell|leukocyte) casts]
granular_casts:
  name: {zh: 颗粒管型, en: Granular casts}
  kind: lab
  parents: [urinary_casts]
  test: urinalysis
  zh: [(蜡样|上皮细胞)管型]
  en: [(muddy brown|waxy) casts]
  hpo: HP:0031201
myoglobinuria: {name: {zh: 肌红蛋白尿, en: Myoglobinuria}, kind: lab, test: urinalysis, hpo: "HP:0002913"}

# Stool
faecal_occult_blood_positive:
  name: {zh: 粪便隐血阳性, en: Positive faecal occult blood}
  kind: lab
  test: faecal_occult_blood
  en: [(haem|guaiac) positive stool]
faecal_leukocytes:
  name: {zh: 粪便白细胞增多, en: Faecal leukocytosis}
  kind: lab
  test: stool_routine
  en: [(leukocytes|white cells|pus cells) in stool]
faecal_red_cells: {name: {zh: 粪便红细胞增多, en: Red cells in stool}, kind: lab, test: stool_routine}
rotavirus_positive: {name: {zh: 轮状病毒阳性, en: Positive rotavirus test}, kind: lab, test: stool_routine}
raised_calprotectin: {name: {zh: 粪钙卫蛋白升高, en: Raised faecal calprotectin}, kind: lab}
c_difficile_positive: {name: {zh: 艰难梭菌毒素阳性, en: Positive C. difficile toxin}, kind: lab}

# Cerebrospinal fluid
csf_pleocytosis:
  name: {zh: 脑脊液白细胞增多, en: CSF pleocytosis}
  kind: lab
  test: lumbar_puncture
  en: [pleocytosis]
  zh_normal: [脑脊液(检查|常规|)(正常|未见异常)]
  en_normal: [normal CSF, CSF (is|was|) normal]
  hpo: HP:0012229
csf_marked_pleocytosis:
  name: {zh: 脑脊液白细胞显著增多, en: Marked CSF pleocytosis}
  kind: lab
  parents: [csf_pleocytosis]
  test: lumbar_puncture
csf_neutrophilic:
  name: {zh: 脑脊液以中性粒细胞为主, en: Neutrophilic pleocytosis}
  kind: lab
  parents: [csf_pleocytosis]
  test: lumbar_puncture
  zh: [(多核|多个核|多形核)(细胞|)为主]
  en: [polymorphonuclear pleocytosis]
csf_lymphocytic:
  name: {zh: 脑脊液以淋巴细胞为主, en: Lymphocytic pleocytosis}
  kind: lab
  parents: [csf_pleocytosis]
  test: lumbar_puncture
  zh: [单(个|)核(细胞|)为主]
  en: [mononuclear pleocytosis]
csf_raised_protein: {name: {zh: 脑脊液蛋白升高, en: Raised CSF protein}, kind: lab, test: lumbar_puncture}
csf_low_glucose:
  name: {zh: 脑脊液糖降低, en: Low CSF glucose}
  kind: lab
  test: lumbar_puncture
  en: [hypoglycorrhachia]
csf_low_chloride: {name: {zh: 脑脊液氯化物降低, en: Low CSF chloride}, kind: lab, test: lumbar_puncture}
csf_raised_pressure: {name: {zh: 脑脊液压力升高, en: Raised CSF opening pressure}, kind: lab, test: lumbar_puncture}
csf_low_pressure: {name: {zh: 脑脊液压力降低, en: Low CSF opening pressure}, kind: lab, test: lumbar_puncture}
csf_bloody:
  name: {zh: 血性脑脊液, en: Bloody or xanthochromic CSF}
  kind: lab
  test: lumbar_puncture
  zh: [脑脊液~(血性|黄变)]
  en: [xanthochromia, xanthochromic, (bloody|blood stained) (CSF|cerebrospinal fluid)]
csf_turbid:
  name: {zh: 脑脊液浑浊, en: Turbid CSF}
  kind: lab
  test: lumbar_puncture
  zh: [脑脊液~(浑浊|混浊|脓性|米汤样)]
  en: [(cloudy|purulent) (CSF|cerebrospinal fluid), CSF~(cloudy|turbid)]
csf_albuminocytologic_dissociation:
  name: {zh: 蛋白细胞分离, en: Albuminocytologic dissociation}
  kind: lab
  parents: [csf_raised_protein]
  test: lumbar_puncture
  zh: [蛋白-细胞分离]
  en: [(albuminocytological|cytoalbuminologic) dissociation]
csf_oligoclonal_bands:
  name: {zh: 寡克隆区带, en: Oligoclonal bands}
  kind: lab
  test: lumbar_puncture
  zh: [寡克隆(带|条带)]
